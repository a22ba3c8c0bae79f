"""Finding room in a suit's open slots."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from characters.suits.rules.book import Area, Kind, System
from characters.suits.rules.suit import Battlesuit, Fitting
from core.errors import Invalid

ARMS_FIRST = (Area.RIGHT_ARM, Area.LEFT_ARM, Area.FRONT)
BODY_FIRST = (Area.FRONT, Area.RIGHT_ARM, Area.LEFT_ARM)


def placed(suit: Battlesuit, fitting: Fitting, area: Area | None = None, slot: int | None = None) -> list[Fitting]:
    """Where it goes. Special armor may be split into stretches; anything else stays in one piece."""
    if slot and not area:
        raise Invalid("Say which area the slot is in.", field="area")
    areas = (area,) if area else ARMS_FIRST if fitting.kind in (Kind.WEAPON, Kind.MOUNT) else BODY_FIRST
    runs = [run for each in areas for run in _free_runs(suit, each)]
    if slot:
        runs = [(where, numbers[numbers.index(slot) :], kept) for where, numbers, kept in runs if slot in numbers]
    unreserved = [(where, numbers) for where, numbers, in_mount in runs if not in_mount]
    needed, there = fitting.slots + fitting.capacity, f" in the {area.called(quad=suit.quad)}" if area else ""
    there += f" from slot {slot} on" if slot else ""
    if fitting.kind is Kind.ARMOR:
        if (free := sum(len(numbers) for _, numbers in unreserved)) < needed:
            raise Invalid(f"{fitting.name} takes {needed} slots, and {suit.name} has {free}{there}.", field="slots")
        return list(_spread(fitting, unreserved))
    mounts = [(where, numbers) for where, numbers, in_mount in runs if in_mount and fitting.kind is Kind.WEAPON]
    # What a mount has to spare beside its weapon is the last resort.
    empty = [(where, numbers) for where, numbers in mounts if _opens_a_mount(suit, where, numbers[0])]
    for where, numbers in (*empty, *unreserved, *mounts):
        if len(numbers) >= needed:
            return [replace(fitting, area=where, first_slot=numbers[0])]
    room = "a free slot" if needed == 1 else f"{needed} free slots in a row"
    raise Invalid(f"{fitting.name} needs {room}, which {suit.name} does not have{there}.", field="slots")


def laid_out(suit: Battlesuit, fittings: Iterable[Fitting]) -> Battlesuit:
    """With these fitted as well, one after another."""
    for fitting in fittings:
        suit = replace(suit, fittings=(*suit.fittings, *placed(suit, fitting)))
    return suit


def check_fits(suit: Battlesuit) -> None:
    """For a layout that did not come from `placed`, or whose frame has changed."""
    for fitting in suit.fittings:
        open_slots = {slot.number for slot in suit.blocks[fitting.area].slots if slot.system is System.OPEN}
        others = {
            n for each in suit.fittings if each is not fitting and each.area is fitting.area for n in each.numbers
        }
        if not fitting.slots or not {*fitting.numbers} <= open_slots - others or not {*fitting.reserved} <= open_slots:
            raise Invalid(f"{fitting.name} does not fit in the {fitting.area.called(quad=suit.quad)}.")


def _free_runs(suit: Battlesuit, area: Area) -> Iterator[tuple[Area, list[int], bool]]:
    """Each with whether a mount keeps it."""
    kept = {number for each in suit.fittings if each.area is area for number in each.reserved}
    slots = suit.blocks[area].slots
    for (free, in_mount), run in groupby(
        slots, lambda s: (s.system is System.OPEN and not s.fitting, s.number in kept)
    ):
        if free:
            yield area, [slot.number for slot in run], in_mount


def _opens_a_mount(suit: Battlesuit, area: Area, number: int) -> bool:
    return any(each.area is area and number in each.reserved[:1] for each in suit.fittings)


def _spread(armor: Fitting, runs: Iterable[tuple[Area, list[int]]]) -> Iterator[Fitting]:
    left = armor.slots
    for area, numbers in runs:
        if taken := min(left, len(numbers)):
            yield replace(armor, area=area, first_slot=numbers[0], slots=taken)
            left -= taken


def precedence(fitting: Fitting) -> tuple[bool, int]:
    """A sort key for laying out afresh: the bulkiest first, and armor in whatever is left."""
    return fitting.kind is Kind.ARMOR, -(fitting.slots + fitting.capacity)
