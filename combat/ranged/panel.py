"""Filling in the panel's ranged forms."""

from collections.abc import Callable, Iterable
from typing import Any

from combat.encounters.selectors import Seat
from combat.fighters.rules.fighter import Arm
from combat.personal.panel import Panel
from combat.personal.rules.attacks import EARNED_COVER
from combat.ranged import inputs
from combat.ranged.abilities import earned_cover
from combat.ranged.rules import blasts, statuses
from combat.ranged.rules.shots import UNSIGHTED, burst_rating
from combat.ranged.rules.volleys import can_snap, snap_limit
from combat.ranged.services import lining_up, suppression
from combat.ranged.services.lining_up import Lined
from core.spelling import number
from core.web.inputs import Input

USUAL_RANGE_M = 10
USUAL_BURSTS = (2, 3, 5, 10, 15, 20, 25)


def ranged_arms(seat: Seat, fits: Callable[[Arm], object] = lambda arm: True) -> list[Arm]:
    return [arm for arm in seat.fighter.arms if not arm.melee and fits(arm)]


def has_area(arm: Arm) -> bool:
    return blasts.is_area(arm.damage)


def prepare_shot(panel: Panel) -> None:
    arm = _offer(panel, ranged_arms(panel.seat))
    most = max(1, min(burst_rating(arm), arm.shots_left or 1))
    _offer_shots(panel, sorted({1, most, *(count for count in USUAL_BURSTS if count < most)}), usual=1)
    _offer_spread(panel, arm)
    _line_up(panel, lining_up.line_up, inputs.ShootInput)


def prepare_snap_shots(panel: Panel) -> None:
    arm = _offer(panel, ranged_arms(panel.seat, can_snap))
    most = max(1, min(snap_limit(panel.seat.fighter, arm), arm.shots_left or 1))
    _offer_shots(panel, range(1, most + 1), usual=most)
    _offer_spread(panel, arm)
    _line_up(panel, lining_up.line_up_snap_shots, inputs.SnapShotsInput)


def prepare_suppression(panel: Panel) -> None:
    _offer(panel, ranged_arms(panel.seat, burst_rating))
    ticked = panel.chosen.getlist("targets")
    panel.shown["others"] = [(each, str(each.id) in ticked) for each in panel.targets if each is not panel.target]
    _line_up(panel, suppression.line_up, inputs.SuppressInput)


def prepare_blast(panel: Panel) -> None:
    _offer_spread(panel, _offer(panel, ranged_arms(panel.seat, has_area)))


def prepare_aim(panel: Panel) -> None:
    panel.offer_targets()
    if panel.target:
        panel.shown["aim"] = statuses.steadier_aim(panel.seat.fighter, panel.target.fighter)


def _offer(panel: Panel, arms: list[Arm]) -> Arm:
    panel.offer_targets()
    panel.offer_arms(arms, melee=False)
    if panel.chosen.get("_for") not in (None, panel.chosen["target"]):  # a newly chosen target replaces the spot
        for name in ("x_m", "y_m"):
            panel.chosen.pop(name, None)
    panel.shown["sketched"] = any(each.combatant.spot for each in panel.scene.seats)
    return next(arm for arm in arms if arm.key == panel.chosen["weapon"])


def _offer_shots(panel: Panel, counts: Iterable[int], usual: int) -> None:
    panel.shown["counts"] = offered = [str(count) for count in counts]
    panel.settle("shots", offered, str(usual))


def _offer_spread(panel: Panel, arm: Arm) -> None:
    chosen = panel.chosen
    if not arm.damage.spreads:
        for name in [name for name in chosen if name in ("x_m", "y_m") or name.startswith("caught.")]:
            del chosen[name]
        return
    panel.shown["reach"] = blasts.reach(arm.damage, panel.seat.fighter.health.house)
    panel.shown["impact"] = panel.spot or (panel.target and panel.target.combatant.spot)
    panel.shown["bystanders"] = [(each, chosen.get(f"caught.{each.id}", "")) for each in panel.scene.seats]


def _line_up(panel: Panel, line_up: Callable[..., Lined[Any]], takes: type[Input]) -> None:
    if panel.target is None:
        return
    _follow_target(panel, panel.target)
    _offer_earned_cover(panel, panel.target)
    panel.shown["sights"] = UNSIGHTED.items()
    with panel.showing_problems():
        panel.aimed = lined = line_up(panel.scene, panel.seat, **panel.read(takes))
        waived = panel.chosen.getlist("waived")
        panel.situations = [(each, ticked) for each, ticked in panel.situations if each not in lined.evident]
        panel.shown["evident"] = [(each, each.key in waived) for each in lined.evident]


def _offer_earned_cover(panel: Panel, target: Seat) -> None:
    """A tick that was meant for one target's ability does not pass to the next target."""
    earned, ticked = earned_cover(panel.scene, target), panel.chosen.getlist("situations")
    panel.situations = [*panel.situations, *((each, each.key in ticked) for each in earned)]
    lapsed = {each.key for each in EARNED_COVER if each not in earned}
    panel.chosen.setlist("situations", [each for each in ticked if each not in lapsed])


def _follow_target(panel: Panel, target: Seat) -> None:
    """What fills itself in is posted blank, so that it goes on following the sketch. What was typed is one target's."""
    chosen, seat = panel.chosen, panel.seat
    measured = seat.fighter.stance.distance(target.fighter.stance) is not None
    if chosen.get("_for", str(target.id)) != str(target.id):
        for name in ("cover", "waived", *(["range_m"] if measured or not chosen.get("range_m") else [])):
            chosen.pop(name, None)
    if not measured:
        last = lining_up.usual_range(seat, target.fighter)
        chosen.setdefault("range_m", number(USUAL_RANGE_M if last is None else last))
    usual = lining_up.usual_cover(seat, target.fighter)
    panel.shown |= {"measured": measured, "usual_cover": usual, "cover": chosen.get("cover") or usual}
