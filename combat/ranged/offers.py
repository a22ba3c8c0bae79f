from collections.abc import Iterator

from combat.encounters.selectors import Scene, Seat
from combat.fighters.rules.stance import CONTINUOUS
from combat.personal.actions import ActionType
from combat.personal.panel import Mode, Offers, Quick
from combat.personal.services.attacks import odds_of
from combat.ranged import inputs, panel
from combat.ranged.panel import ranged_arms
from combat.ranged.rules import statuses
from combat.ranged.rules.house import SNAP_SHOTS
from combat.ranged.rules.shots import burst_rating
from combat.ranged.rules.volleys import can_snap
from combat.ranged.services import handling, lining_up, shooting, suppression
from core.spelling import percent


def _is_armed(scene: Scene, seat: Seat) -> bool:
    return bool(ranged_arms(seat))


def _may_snap(scene: Scene, seat: Seat) -> bool:
    return seat.fighter.health.house[SNAP_SHOTS] and bool(ranged_arms(seat, can_snap))


def _may_suppress(scene: Scene, seat: Seat) -> bool:
    return bool(ranged_arms(seat, burst_rating))


def _may_place_blast(scene: Scene, seat: Seat) -> bool:
    return scene.by_gm and bool(ranged_arms(seat, panel.has_area))


def _quick(scene: Scene, seat: Seat) -> Iterator[Quick]:
    fighter = seat.fighter
    if fighter.health.condition.stunned:
        return
    for friend in (each for each in scene.seats if each.combatant.side == seat.combatant.side):
        if lasting := friend.fighter.stance.status(CONTINUOUS):
            yield Quick("put_out", f"End {friend.name}’s {lasting.name.lower()}", {"target": friend.id})
    for arm in ranged_arms(seat, lambda arm: statuses.is_jammed(fighter, arm)):
        chance = percent(statuses.clearing_check(fighter, arm).chance)
        yield Quick("clear_jam", f"Clear the jam in {arm.name} ({chance})", {"weapon": arm.key})


RANGED = Offers(
    actions=(
        ActionType("shoot", shooting.shoot, inputs.ShootInput, odds_of(lining_up.line_up)),
        ActionType("snap_shots", shooting.snap_shots, inputs.SnapShotsInput, odds_of(lining_up.line_up_snap_shots)),
        ActionType("suppress", suppression.suppress, inputs.SuppressInput, odds_of(suppression.line_up)),
        ActionType("blast", shooting.blast, inputs.BlastInput),
        ActionType("aim", handling.take_aim, inputs.AimInput),
        ActionType("clear_jam", handling.clear_jam, inputs.ClearJamInput),
        ActionType("put_out", handling.put_out, inputs.PutOutInput),
    ),
    modes=(
        Mode("shoot", "Shoot", "a", "combat/ranged/_shoot.html", panel.prepare_shot, _is_armed, everyday=True),
        Mode(
            "snap_shots",
            "Snap shots",
            "o",
            "combat/ranged/_volley.html",
            panel.prepare_snap_shots,
            _may_snap,
            everyday=True,
        ),
        Mode("suppress", "Suppress", "b", "combat/ranged/_suppress.html", panel.prepare_suppression, _may_suppress),
        Mode("aim", "Aim", "i", "combat/ranged/_aim.html", panel.prepare_aim, _is_armed),
        Mode("blast", "Place a blast", "", "combat/ranged/_blast.html", panel.prepare_blast, _may_place_blast),
    ),
    quick=_quick,
)
