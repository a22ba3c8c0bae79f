from collections.abc import Iterator

from combat.conduct import inputs, rules, services
from combat.encounters.selectors import Scene, Seat
from combat.personal.actions import ActionType
from combat.personal.inputs import ActorInput
from combat.personal.panel import Mode, Offers, Panel, Quick


def _bleeding(scene: Scene) -> list[Seat]:
    return [each for each in scene.seats if each.fighter.is_bleeding]


def _prepare_aid(panel: Panel) -> None:
    panel.offer_targets(_bleeding(panel.scene))
    if patient := panel.target:
        panel.shown["check"] = rules.first_aid(panel.seat.fighter, patient.fighter)


def _quick(scene: Scene, seat: Seat) -> Iterator[Quick]:
    fighter = seat.fighter
    if fighter.health.condition.stunned:
        yield Quick("shake_off", "Shake off the stun")
        return
    for arm in fighter.arms:
        if arm.spare and (arm.shots_left or 0) < arm.capacity:
            yield Quick("reload", f"Reload {arm.name}", {"weapon": arm.id})
    if fighter.health.condition.fatigue:
        yield Quick("recover", "Recover fatigue")


CONDUCT = Offers(
    actions=(
        ActionType("shake_off", services.shake_off, ActorInput),
        ActionType("recover", services.recover, ActorInput),
        ActionType("reload", services.reload, inputs.ReloadInput),
        ActionType("first_aid", services.first_aid, inputs.FirstAidInput),
        ActionType("damage", services.direct_damage, inputs.DamageInput),
    ),
    modes=(
        Mode(
            "first_aid",
            "First aid",
            "f",
            "combat/conduct/_first_aid.html",
            _prepare_aid,
            lambda scene, seat: bool(_bleeding(scene)),
        ),
        Mode(
            "damage",
            "Damage",
            "x",
            "combat/conduct/_damage.html",
            lambda panel: panel.offer_targets(panel.scene.seats),
            lambda scene, seat: scene.by_gm,
            acts_for_seat=False,
        ),
    ),
    quick=_quick,
)
