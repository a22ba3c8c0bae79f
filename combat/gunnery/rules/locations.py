"""What the red die says: where a hit lands, and what else it does to a vehicle or a squad."""

from collections.abc import Callable
from enum import StrEnum

from combat.battles.rules.wreckage import core_of
from combat.designs.rules.blueprint import Kind
from combat.designs.rules.record import Location
from combat.gunnery.rules.throw import Throw
from combat.machines.rules.condition import Condition

MechTable = Callable[[Throw], Location]


class Fate(StrEnum):
    DESTROYED = "destroyed"
    DOUBLED = "doubled"
    SHAKEN = "shaken"


VEHICLE_LOCATIONS = {2: Location.TURRET, 3: Location.TRACKS, 4: Location.TRACKS}  # otherwise the body
FATES: dict[Kind, dict[int, Fate]] = {
    Kind.MECH: {},
    Kind.VEHICLE: {1: Fate.DESTROYED},
    Kind.INFANTRY: {1: Fate.DESTROYED, 2: Fate.DOUBLED, 5: Fate.SHAKEN, 6: Fate.SHAKEN},
}


def anywhere(throw: Throw) -> Location:
    if throw.red == 1:
        return Location.HEAD
    if throw.red == 6 or throw.all_alike:
        return Location.TORSO
    return _arm(throw) if throw.red <= 3 else legs(throw)


def above_the_waist(throw: Throw) -> Location:
    location = anywhere(throw)
    return _arm(throw) if location in (Location.LEFT_LEG, Location.RIGHT_LEG) else location


def legs(throw: Throw) -> Location:
    return Location.RIGHT_LEG if throw.evens >= 2 else Location.LEFT_LEG


def from_above(throw: Throw) -> Location:
    return Location.HEAD if throw.all_alike else Location.TORSO


def _arm(throw: Throw) -> Location:
    return Location.RIGHT_ARM if throw.evens >= 2 else Location.LEFT_ARM


def rolled(throw: Throw, kind: Kind, table: MechTable) -> Location:
    if kind is Kind.INFANTRY:
        return Location.SQUAD
    return VEHICLE_LOCATIONS.get(throw.red, Location.BODY) if kind is Kind.VEHICLE else table(throw)


def struck(location: Location, target: Condition, *, from_rear: bool) -> Location:
    """A hit on a location that is gone, or that the target never had, passes to its torso or body."""
    if not target.points_left(location):
        location = core_of(target)
    return Location.REAR if from_rear and location is Location.TORSO else location
