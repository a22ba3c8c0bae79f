"""What an attack card does to a machine that fails to resist it."""

from collections.abc import Sequence

from combat.designs.rules.blueprint import Kind, Role
from combat.designs.rules.parts import Part
from combat.designs.rules.record import Location
from combat.machines.rules.condition import VITAL_SYSTEMS, Condition, Loss

MAIN_LOCATIONS = {Kind.MECH: Location.TORSO, Kind.VEHICLE: Location.BODY, Kind.INFANTRY: Location.SQUAD}

Harmed = tuple[Condition, str]


def damaged(condition: Condition, points: int, location: Location | None = None) -> Harmed:
    """Thickness does not help. A machine that lacks the location takes it in its main one."""
    struck = location if location and location in condition.plates else MAIN_LOCATIONS[condition.blueprint.kind]
    return condition.after(Loss.DAMAGE, struck, points), f"takes {points} damage ({struck.label.lower()})"


def breakable(condition: Condition) -> list[Part]:
    """A fault that was overlooked is never one that would have kept the machine from the field."""
    return [part for part in condition.parts.values() if condition.works(part) and part.system not in VITAL_SYSTEMS]


def broken(condition: Condition, parts: Sequence[Part]) -> Harmed:
    for part in parts:
        condition = condition.after(Loss.CRITICAL, part.key)
    names = ", ".join(f"{part.name} ({part.location.label.lower()})" for part in parts)
    return condition, f"takes a critical: {names}" if parts else "has nothing left to break"


def drained(condition: Condition, percent: int) -> Harmed:
    """Each bin keeps its share of what it held, rounded down."""
    lost = 0
    for bin_ in condition.fitted(Role.AMMUNITION):
        held = condition.shots_in(bin_)
        gone = held - held * (100 - percent) // 100
        condition, lost = condition.after(Loss.SHOTS, bin_.key, gone), lost + gone
    return condition, f"loses {lost} shot{'s' * (lost != 1)}"
