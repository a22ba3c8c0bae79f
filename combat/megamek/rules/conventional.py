"""The board game's damage to vehicles and infantry, whose files number their locations in their own ways."""

from collections.abc import Iterator, Sequence

from combat.designs.rules.blueprint import Layout
from combat.designs.rules.frames import vehicle_structure
from combat.designs.rules.parts import Part
from combat.designs.rules.record import Location
from combat.machines.rules.condition import Condition, Loss
from combat.megamek.rules.equipment import item_in, kind_of
from combat.megamek.rules.forces import Slot, Wear

HULL = range(1, 5)  # front, right, left and rear
GROUND = {1: Location.BODY, 2: Location.TRACKS, 3: Location.TRACKS, 5: Location.TURRET}
AIRBORNE = {1: Location.BODY, 5: Location.TRACKS, 6: Location.TURRET}


def worn_vehicle(condition: Condition, wear: Sequence[Wear]) -> Condition:
    """Its front is the body and its worse side the tracks. A hull that is holed anywhere is a wreck."""
    places = AIRBORNE if condition.blueprint.layout is Layout.VTOL else GROUND
    for each in wear:
        if at := places.get(each.index):
            lost = _lost(each, condition.most(Loss.DAMAGE, at), vehicle_structure(condition.blueprint.tons))
            condition = condition.having(Loss.DAMAGE, at, max(lost, condition.lost(Loss.DAMAGE, at)))
        if each.destroyed and each.index in HULL:
            condition = condition.after(Loss.DAMAGE, Location.BODY, condition.points_left(Location.BODY))
    for part, slot in _struck_or_spent(condition, wear, places):
        for loss, key, amount in slot.losses(condition, part):
            condition = condition.after(loss, key, amount)
    return condition


def worn_squad(condition: Condition, wear: Sequence[Wear]) -> Condition:
    """A platoon's first location counts its survivors. Battle armor has one more location for each trooper."""
    troopers = condition.most(Loss.DAMAGE, Location.SQUAD)
    for each in wear:
        left = 0 if each.destroyed else troopers if each.internal is None else each.internal
        lost = int(each.destroyed) if each.index else max(0, troopers - left)
        condition = condition.after(Loss.DAMAGE, Location.SQUAD, lost)
    return condition


def _lost(wear: Wear, points: int, structure: int) -> int:
    if wear.destroyed:
        return points
    whole = (points - structure, structure)
    lost = (max(0, full - now) for full, now in zip(whole, (wear.front, wear.internal), strict=True) if now is not None)
    return min(sum(lost), points - 1)


def _struck_or_spent(
    condition: Condition, wear: Sequence[Wear], places: dict[int, Location]
) -> Iterator[tuple[Part, Slot]]:
    """Each item has one slot. A file keeps ammunition in the hull, wherever its design has it."""
    free = list(condition.parts.values())
    for each in wear:
        for slot in each.slots:
            if (slot.hit or slot.shots is not None) and (item := item_in(slot.holds)):
                alike = [part for part in free if part.fitting and kind_of(part.fitting) == kind_of(item)]
                here = [part for part in alike if part.location is places.get(each.index, Location.BODY)]
                if part := next(iter(here or alike), None):
                    free.remove(part)
                    yield part, slot
