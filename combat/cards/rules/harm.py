"""What an attack card does to a machine that fails to resist it."""

from collections.abc import Iterable

from combat.battles.rules.harm import Hurt, Pick, Picker
from combat.designs.rules.blueprint import Kind, Role
from combat.designs.rules.parts import Part
from combat.designs.rules.record import Location
from combat.machines.rules.condition import VITAL_SYSTEMS, Condition, Loss

MAIN_LOCATIONS = {Kind.MECH: Location.TORSO, Kind.VEHICLE: Location.BODY, Kind.INFANTRY: Location.SQUAD}


def damage(cause: str, condition: Condition, points: int, location: Location | None = None) -> Hurt:
    """Thickness does not help. A machine that lacks the location takes it in its main one."""
    struck = location if location and location in condition.plates else MAIN_LOCATIONS[condition.blueprint.kind]
    return Hurt(cause, struck, points)


def breakable(condition: Condition) -> list[Part]:
    """A fault that was overlooked is never one that would destroy the machine."""
    working = (part for part in condition.parts.values() if condition.works(part))
    safe = (part for part in working if not (part.fitting and part.fitting.role is Role.AMMUNITION))
    return [part for part in safe if part.system not in VITAL_SYSTEMS]


def critical(cause: str, part: Part) -> Hurt:
    return Hurt(cause, part.location, picks=(Pick(Picker.FIRER, part.key),))


def unrepaired(condition: Condition, hurts: Iterable[Hurt]) -> Condition:
    """As old damage, from which no wound or fall follows."""
    for hurt in hurts:
        condition = condition.after(Loss.DAMAGE, hurt.location, hurt.points)
        for pick in hurt.picks:
            condition = condition.after(Loss.CRITICAL, pick.part)
    return condition


def drained(condition: Condition, percent: int) -> Condition:
    """Each bin keeps its share of what it held, rounded down."""
    for bin_ in condition.fitted(Role.AMMUNITION):
        held = condition.shots_in(bin_)
        condition = condition.after(Loss.SHOTS, bin_.key, held - held * (100 - percent) // 100)
    return condition
