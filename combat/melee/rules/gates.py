"""Who may use which maneuver, and when."""

from collections.abc import Iterable, Iterator

from characters.health.rules.house import HIT_LOCATIONS
from combat.fighters.rules.fighter import Arm, Fighter
from combat.melee.rules import arms
from combat.melee.rules.holds import Grip
from combat.melee.rules.house import SPECIAL_MANEUVERS
from combat.melee.rules.maneuvers import ACTIVE_SHIELD, DUAL_WEAPONS, Effect, InGrapple, Maneuver
from core.advice import Advice, breach


def unequipped(maneuver: Maneuver, fighter: Fighter, arm: Arm) -> Iterator[str]:
    """What it needs and the fighter does not hold."""
    if maneuver.armed is not None and maneuver.armed != arms.is_weapon(arm):
        yield "needs a melee weapon" if maneuver.armed else "is done unarmed"
    elif maneuver.effect is Effect.ANCHOR and not arms.has_shape(arm, arms.BLADED):
        yield "needs a blade"
    elif maneuver is DUAL_WEAPONS and not arms.partners_of(fighter, arm):
        yield "needs a one-handed weapon in each hand"
    elif maneuver is ACTIVE_SHIELD and not arms.shield_of(fighter):
        yield "needs a shield in hand"


def unqualified(maneuver: Maneuver, fighter: Fighter, arm: Arm, *, defending: bool) -> Iterator[str]:
    """What bars it whoever the foe is."""
    if fighter.nature:
        yield "is a maneuver that people learn, and not for a creature"
        return
    if not fighter.health.house[SPECIAL_MANEUVERS]:
        yield "is a maneuver, and those are switched off in this campaign"
    if not (maneuver.defends if defending else maneuver.attacks):
        yield f"is only for {'attack' if defending else 'defence'}"
    yield from unequipped(maneuver, fighter, arm)
    if maneuver.level is not None and (arm.level is None or arm.level < maneuver.level):
        yield f"needs {'Melee Weapons' if arms.is_weapon(arm) else 'Martial Arts'} +{maneuver.level}"
    if maneuver.effect is Effect.DISABLE and fighter.health.house[HIT_LOCATIONS] == "off":
        yield "needs hit locations, which are switched off in this campaign"
    if maneuver.effect is Effect.LEAP and fighter.health.barred_from("jump"):
        yield "needs legs that can jump"
    if maneuver.mounted and not fighter.riding:
        yield "needs Riding" if fighter.mount else "needs Riding or Driving"


def untimely(maneuver: Maneuver, foe: Fighter, grip: Grip, *, defending: bool) -> Iterator[str]:
    """What bars it against this foe, just now."""
    if grip is Grip.APART:
        if defending and maneuver.grapple is InGrapple.ALWAYS:
            yield "is only for a grapple"
    elif maneuver.grapple is InGrapple.NEVER or maneuver.run_up_m:
        yield "cannot be done in a grapple"
    elif grip is Grip.PINNED:
        yield "cannot be done while pinned"
    elif grip is Grip.HELD and maneuver.effect in (Effect.PIN, Effect.THROW):
        yield "is only for the one who has the hold"
    if maneuver.effect in (Effect.TRIP, Effect.SWEEP) and foe.stance.prone:
        yield "needs a foe who stands"
    if foe.piloted and maneuver.effect in (Effect.PIN, Effect.SWEEP, Effect.TACKLE, Effect.THROW, Effect.TRIP):
        yield "cannot bring down a ProtoMech"


def misfits(
    maneuver: Maneuver, fighter: Fighter, arm: Arm, foe: Fighter, grip: Grip, *, defending: bool = False
) -> list[Advice]:
    reasons = (
        *unqualified(maneuver, fighter, arm, defending=defending),
        *untimely(maneuver, foe, grip, defending=defending),
    )
    return breaches(maneuver, reasons)


def breaches(maneuver: Maneuver, reasons: Iterable[str]) -> list[Advice]:
    return [breach("Maneuvers", f"{maneuver.name} {reason}.") for reason in reasons]
