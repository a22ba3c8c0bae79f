"""An item with all that belongs to it, as it passes from one holder to another.

Rows are copied whole, so whatever a feature stores about an item travels with it.
"""

from dataclasses import dataclass
from typing import Any, cast

from django.utils import timezone

from characters.gear.models import Gear
from characters.gear.services import MOST_LINES, MOST_OF_ONE
from characters.identity import bundles
from characters.identity.models import Character, CharacterPart
from core.errors import Invalid
from core.journal import snapshots
from core.journal.change import Change

# Two lines that differ only in these can be one stack.
OF_THE_LINE = (
    "character_id",
    "quantity",
    "equipped",
    "stowed",
    "paid",
    "acquired_at",
    "archived",
    "cycle_from",
    "homebrew",
)


@dataclass(frozen=True, slots=True)
class Parcel:
    gear: Gear
    parts: tuple[CharacterPart, ...]  # the rows that point to it

    def copy(self, holder: Character, **state: Any) -> "Parcel":
        """Unsaved. The holder paid nothing for it, and its links to whatever stays behind are cut."""
        twins = bundles.twins_of((self.gear, *self.parts))
        copied = {twin.pk for twin in twins.values()}
        for twin in twins.values():
            cast(CharacterPart, twin).character = holder
            for link in bundles.links(type(twin)):
                if link.null and issubclass(link.related_model, CharacterPart):
                    target = getattr(twin, link.attname)
                    setattr(twin, link.attname, target if target in copied else None)
        gear = cast(Gear, twins[self.gear.pk])
        fresh = {"equipped": False, "stowed": False, "archived": False, "paid": 0, "acquired_at": timezone.now()}
        for name, value in (fresh | state).items():
            setattr(gear, name, value)
        return Parcel(gear, tuple(cast(CharacterPart, twins[part.pk]) for part in self.parts))

    def save(self, change: Change) -> Gear:
        bundles.save_rows(change, (self.gear, *self.parts))
        return self.gear


def parcel_of(gear: Gear) -> Parcel:
    """Its parts are the rows that cannot be without it. One that only may refer to it stays with its character."""
    parts: list[CharacterPart] = []
    for model in bundles.part_models():
        for link in bundles.links(model):
            if link.related_model is Gear and not link.null:
                parts += model._default_manager.filter(**{link.name: gear})
    return Parcel(gear, tuple(parts))


def deliver(change: Change, parcel: Parcel, taker: Character, **state: Any) -> Gear:
    """Give someone a copy, on top of a stack of the same if they have one."""
    arriving = parcel.copy(taker, **state)
    owned = taker.gear.filter(archived=False)
    if parcel.gear.item.stacks and not parcel.parts:
        same = {name: getattr(arriving.gear, name) for name in snapshots.columns(Gear) if name not in OF_THE_LINE}
        for stack in owned.filter(item_key=parcel.gear.item_key):
            quantity = stack.quantity + arriving.gear.quantity
            if quantity <= MOST_OF_ONE and all(getattr(stack, name) == value for name, value in same.items()):
                change.update(stack, quantity=quantity)
                return stack
    if owned.count() >= MOST_LINES:
        raise Invalid(f"{taker} has no room: a character can own at most {MOST_LINES} lines of gear.")
    return arriving.save(change)


def set_aside(change: Change, gear: Gear, quantity: int) -> Gear:
    """A copy that nobody carries, for a stash or a kit to keep."""
    return parcel_of(gear).copy(gear.character, quantity=quantity, archived=True).save(change)


def part_with(change: Change, gear: Gear, quantity: int) -> None:
    if left := gear.quantity - quantity:
        change.update(gear, quantity=left, paid=gear.paid_for(left))
    else:
        change.update(gear, archived=True, equipped=False)


def hand_over(change: Change, gear: Gear, taker: Character, quantity: int, **state: Any) -> Gear:
    received = deliver(change, parcel_of(gear), taker, quantity=quantity, **state)
    part_with(change, gear, quantity)
    return received


def how_many(name: str, there_are: int, wanted: int | None) -> int:
    """All of them, unless fewer are asked for."""
    if not there_are:
        raise Invalid(f"There is no {name} left.", field="quantity")
    if wanted and wanted > there_are:
        raise Invalid(f"There {'is' if there_are == 1 else 'are'} only {there_are:,} × {name}.", field="quantity")
    return wanted or there_are


def counted(name: str, quantity: int) -> str:
    return name if quantity == 1 else f"{quantity:,} × {name}"
