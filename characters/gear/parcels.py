"""An item as it passes from one holder to another.

Rows are copied whole, so whatever a feature stores about an item travels with it.
"""

from typing import Any

from characters.gear.models import Gear
from characters.gear.services import MOST_LINES, MOST_OF_ONE
from characters.identity.models import Character
from core.errors import Conflict, Invalid
from core.journal import snapshots
from core.journal.change import Change

OF_ITS_HOLDER = ("character_id", "equipped", "stowed", "paid", "acquired_at", "archived")
# Two lines that differ only in these can be one stack.
OF_THE_LINE = (*OF_ITS_HOLDER, "quantity", "cycle_from", "homebrew")


def deliver(change: Change, gear: Gear, taker: Character, **state: Any) -> Gear:
    """Give someone a copy, on top of a stack of the same if they have one."""
    arriving, owned = twin_of(gear, taker, **state), taker.gear.filter(archived=False)
    for stack in owned.filter(item_key=gear.item_key) if gear.item.stacks else ():
        quantity = stack.quantity + arriving.quantity
        if quantity <= MOST_OF_ONE and _state_of(stack) == _state_of(arriving):
            change.update(stack, quantity=quantity, paid=stack.paid + arriving.paid)
            return stack
    # Several of what does not stack were a stack until homebrew changed the item.
    lines = 1 if gear.item.stacks else max(1, arriving.quantity)
    if owned.count() + lines > MOST_LINES:
        raise Invalid(f"{taker} has no room: a character can own at most {MOST_LINES} lines of gear.")
    rows = [twin_of(gear, taker, **state | {"quantity": arriving.quantity // lines}) for _ in range(lines)]
    change.create_all(rows)
    return rows[0]


def set_aside(change: Change, gear: Gear, quantity: int) -> Gear:
    """A copy that nobody carries, for a stash or a kit to keep."""
    return change.create(twin_of(gear, gear.character, quantity=quantity, archived=True))


def set_apart(change: Change, gear: Gear) -> None:
    """The line keeps the one that is worked on, and the rest of a stack go to a new line."""
    if (rest := gear.quantity - 1) < 1:
        return
    if gear.character.gear.filter(archived=False).count() >= MOST_LINES:
        raise Conflict(f"It needs a line of its own, and a character can own at most {MOST_LINES}.")
    state = {"quantity": rest, "paid": gear.paid_for(rest), "equipped": gear.equipped, "stowed": gear.stowed}
    others = change.create(twin_of(gear, gear.character, **state))
    change.update(gear, quantity=1, paid=gear.paid - others.paid)


def part_with(change: Change, gear: Gear, quantity: int) -> None:
    if left := gear.quantity - quantity:
        change.update(gear, quantity=left, paid=gear.paid_for(left))
    else:
        change.update(gear, archived=True, equipped=False)


def hand_over(change: Change, gear: Gear, taker: Character, quantity: int, **state: Any) -> Gear:
    received = deliver(change, gear, taker, quantity=quantity, **state)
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


def twin_of(gear: Gear, holder: Character, **state: Any) -> Gear:
    """Unsaved. The holder paid nothing for it, unless `state` says so."""
    values = {name: getattr(gear, name) for name in snapshots.columns(Gear) if name not in OF_ITS_HOLDER}
    return Gear(character=holder, **values | state)


def _state_of(gear: Gear) -> dict[str, Any]:
    return {name: getattr(gear, name) for name in snapshots.columns(Gear) if name not in OF_THE_LINE}
