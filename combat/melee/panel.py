"""What the melee and defence forms offer: only what fits the fighter, the weapon and the foe."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from combat.encounters.selectors import Scene, Seat
from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.stance import HELD, HOLDING
from combat.melee.inputs import MeleeInput
from combat.melee.rules import arms, gates
from combat.melee.rules.defence import defences_for, standing_defence
from combat.melee.rules.exchange import Melee
from combat.melee.rules.holds import Grapple, Grip, grip_on, is_clamped
from combat.melee.rules.house import FLURRIES
from combat.melee.rules.maneuvers import DUAL_WEAPONS, MANEUVERS, Effect, Maneuver
from combat.melee.selectors import brawler, grapplers, lapsed_holds
from combat.melee.services.lining_up import line_up
from combat.personal.panel import Panel, Quick

TRIES = {Grapple.START: "Take hold", Grapple.ESCAPE: "Break free", Grapple.REVERSE: "Reverse the hold"}
UNSTEADY_TARGET = (Effect.RAM, Effect.RUN_DOWN, Effect.TRIP, Effect.SWEEP)


@dataclass(frozen=True, slots=True)
class Choices:
    """Maneuvers on offer under one field's name."""

    name: str
    offered: Sequence[Maneuver]
    chosen: Sequence[Maneuver]

    @property
    def has_main(self) -> bool:
        return any(not each.is_style for each in self.chosen)


def prepare_melee(panel: Panel) -> None:
    scene, seat, chosen = panel.scene, panel.seat, panel.chosen
    partner = next(iter(grapplers(scene, seat, HELD, HOLDING)), None)
    if partner and "target" not in chosen:
        chosen["target"] = str(partner.id)
    panel.offer_targets()
    if not (target := panel.target):
        return
    fighter, foe = brawler(scene, seat), brawler(scene, target)
    grip = grip_on(fighter, foe)
    tries = [Grapple.ESCAPE.value] if grip is Grip.PINNED else ["", *(each.value for each in grip.tries)]
    tries = [""] if is_clamped(fighter, foe) else tries
    panel.settle("grapple", tries)
    usable = (arm for arm in seat.fighter.arms if arm.melee and not arms.is_lodged(fighter, arm))
    panel.offer_arms((arm for arm in usable if not (chosen["grapple"] and arms.is_weapon(arm))), melee=True)
    panel.shown["tries"] = {each: TRIES[Grapple(each)] if each else "Strike" for each in tries}
    panel.shown["flurries"] = fighter.health.house[FLURRIES]
    _offer_maneuvers(panel, fighter, foe, grip)
    _offer_override(panel, target, foe)
    with panel.showing_problems():
        panel.aimed = line_up(scene, seat, **panel.read(MeleeInput))
        attack = panel.aimed.attack
        panel.shown["dice"] = dict(_more_dice(attack, for_target=target.controlled))
        panel.shown["aim"] = "hit at least once" if attack.setup.second_arm else "win" if chosen["grapple"] else "hit"


def prepare_defence(panel: Panel) -> None:
    fighter, chosen = brawler(panel.scene, panel.seat), panel.chosen
    standing = standing_defence(fighter)
    if "maneuvers" not in chosen:
        chosen.setlist("maneuvers", [each.key for each in standing.maneuvers])
        chosen["counter"] = "true" if standing.counter else ""
    fitting = defences_for(fighter)
    offered = [each for each in MANEUVERS if each in fitting or each in standing.maneuvers]
    panel.shown["maneuvers"] = _choices(panel, "maneuvers", offered)


def quick(scene: Scene, seat: Seat) -> Iterator[Quick]:
    fighter = seat.fighter
    if fighter.health.condition.stunned:
        return
    holders = grapplers(scene, seat, HELD)
    for holder in holders:
        if any(holder is each for each in scene.seats) and not is_clamped(fighter, holder.fighter):
            label = f"Try to break free of {holder.name}" if holders[1:] else "Try to break free"
            yield Quick("melee", label, {"target": holder.id, "grapple": Grapple.ESCAPE.value})
    if fighter.stance.status(HOLDING) or lapsed_holds(scene, seat):
        yield Quick("let_go", "Let go")
    for arm in fighter.arms:
        if arms.is_lodged(fighter, arm):
            yield Quick("pull_free", f"Pull the {arm.name} free", {"weapon": arm.key})


def _offer_maneuvers(panel: Panel, fighter: Fighter, foe: Fighter, grip: Grip) -> None:
    chosen = panel.chosen
    arm = next(arm for arm in panel.arms if arm.key == chosen["weapon"])
    fitting = [] if chosen["grapple"] else [m for m in MANEUVERS if not gates.misfits(m, fighter, arm, foe, grip)]
    panel.shown["maneuvers"] = choices = _choices(panel, "maneuvers", fitting)
    panel.shown["second_arms"] = seconds = arms.partners_of(fighter, arm) if DUAL_WEAPONS in choices.chosen else []
    panel.settle("second_weapon", [each.key for each in seconds])


def _offer_override(panel: Panel, target: Seat, foe: Fighter) -> None:
    panel.shown["may_override"] = target.controlled
    if target.controlled and panel.chosen.get("_override"):
        panel.shown["defence"] = _choices(panel, "defence.maneuvers", defences_for(foe))
        panel.shown["counter"] = panel.chosen.get("defence.counter")
    else:
        for name in ("defence.maneuvers", "defence.counter"):
            panel.chosen.pop(name, None)


def _choices(panel: Panel, name: str, offered: Sequence[Maneuver]) -> Choices:
    """Drops what was chosen for another weapon or foe."""
    chosen = [each for each in offered if each.key in panel.chosen.getlist(name)]
    panel.chosen.setlist(name, [each.key for each in chosen])
    return Choices(name, sorted(offered, key=lambda each: each.is_style), chosen)


def _more_dice(attack: Melee, *, for_target: bool) -> Iterator[tuple[str, str]]:
    """The name and label of each roll that can be typed, besides the first of the attack."""
    resisted = [each.resistance for each in attack.strikes if each.resistance and for_target]
    counts = {
        ("attack", "Attack"): sum(each.effort.rolls for each in attack.strikes),
        ("shield", "Shield"): attack.effort.shield is not None,
        ("defence", "Defence"): sum(each.rolls for each in resisted),
        ("defence_shield", "Their shield"): sum(each.shield is not None for each in resisted),
        ("knockdown", "Their knockdown"): for_target and attack.maneuver.effect in UNSTEADY_TARGET,
        ("balance", "Own knockdown"): attack.maneuver.effect in (Effect.RAM, Effect.LEAP)
        or (for_target and attack.guard.main.effect in UNSTEADY_TARGET),
    }
    for (name, label), count in counts.items():
        if count and name != "attack":
            yield name, label
        yield from ((f"{name}_{number}", f"{label} {number}") for number in range(2, count + 1))
