"""Buying, wearing, loading and mending gear."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from characters.gear.models import AS_LISTED, Gear, naming, wear_values
from characters.gear.rules import kit, munitions, power, ratings
from characters.gear.rules.book import ITEMS, Item
from characters.gear.rules.kit import Possession, rounds_to_load
from characters.gear.rules.quality import STANDARD, Quality, graded
from characters.gear.rules.specials import OFF
from characters.gear.selectors import GEAR, allowance_of, market_of, possession
from characters.identity.models import Character
from characters.identity.services import advise, editing_character, tell
from characters.stats.selectors import profile_of
from core.access.claims import Right
from core.advice import Advice, breach
from core.errors import Conflict, Invalid
from core.journal.change import Change, editing
from core.ledger import services as ledger
from core.ledger.models import Category
from core.outcome import Done
from core.spelling import money
from core.users.models import User

MOST_LINES = 300
MOST_OF_ONE = 100_000


def buy(
    *,
    actor: User,
    character_id: UUID,
    item_name: str,
    quantity: int = 1,
    equipped: bool = False,
    free: bool = False,
    quality: Quality = STANDARD,
) -> Done[Gear]:
    """Buy from the catalogue at the local price, or with `free` take it as loot or issue. Weapons come loaded."""
    with editing_character(actor, character_id) as (change, character):
        stock = change.house.catalogue(ITEMS).find(item_name, "item")
        item = graded(stock, quality)
        price = 0 if free else market_of(character).cost_of(item) * quantity
        gear = add(change, character, stock, quantity=quantity, equipped=equipped, paid=price, quality=quality)
        what = f"{quantity} × {item.name}" if quantity > 1 else item.name
        what += "" if quality is STANDARD else f" of {quality.name} quality"
        pay(change, character, price, what)
        object_to(change, character, allowance_of(character, profile_of(character)).objection(item))
        if free and not change.by_gm:
            advise(change, character, unpaid(what))
        tell(
            change,
            character,
            f"{character} gets {what}" if free else f"{character} buys {what} for {_cb(price)}",
        )
    return change.done(gear)


def add(
    change: Change,
    character: Character,
    item: Item,
    *,
    quantity: int = 1,
    equipped: bool,
    paid: int = 0,
    reloads: int = 0,
    quality: Quality = STANDARD,
    **state: Any,
) -> Gear:
    """`state` is any other way in which it is not `AS_LISTED`."""
    owned = character.gear.filter(archived=False)
    make = AS_LISTED | {"quality": quality.key} | state
    if item.stacks and (stack := owned.filter(item_key=item.key, **make).first()):
        values = {"quantity": bounded(stack.quantity + quantity, "quantity"), "paid": stack.paid + paid}
        change.update(stack, **values, equipped=stack.equipped or equipped, stowed=stack.stowed and not equipped)
        return stack
    count, each = (1, quantity) if item.stacks else (quantity, 1)
    if owned.count() + count > MOST_LINES:
        raise Invalid(f"A character can own at most {MOST_LINES} lines of gear.", field="quantity")
    shots = kit.capacity_of(item, change.house)
    fresh = {"quantity": each, "paid": paid // count, "loaded": shots, "spare": shots * reloads}
    rows = [Gear(character=character, **naming(item), **fresh, **make) for _ in range(count)]
    rows[0].equipped = equipped and not item.vehicle
    change.create_all(rows)
    return rows[0]


def adjust(*, actor: User, gear_id: UUID, **values: Any) -> Done[Gear]:
    """Equip or stow an item, or correct its counts. A player who adds to them waits for the GM."""
    with editing_gear(actor, gear_id) as (change, gear, held):
        _check_counts(held, values)
        if "uses_left" in values:
            values |= gear.uses_values(values.pop("uses_left"))
        if values.get("equipped") and values.get("stowed"):
            raise Invalid("An item cannot be both equipped and stowed.", field="stowed")
        if values.get("equipped") or values.get("stowed"):
            values = {"equipped": False, "stowed": False} | values
        if "quantity" in values and values["quantity"] < gear.quantity:
            values["paid"] = gear.paid_for(values["quantity"])
            _refund(change, gear, gear.paid - values["paid"])
        change.update(gear, **values)
        more, shots = gear.quantity - held.quantity, gear.loaded + gear.spare - held.loaded - held.spare
        shots = max(shots, (gear.uses_left or 0) - (held.uses_left or 0))
        if max(more, shots) > 0 and not change.by_gm:
            what = f"{more:,} × {gear.name}" if more > 0 else f"{shots:,} × shot for {gear.name}"
            advise(change, gear.character, unpaid(what))
        if change.wrote:
            tell(change, gear.character, f"{gear.character}: {gear.name} {_changes(held, gear)}")
    return change.done(gear)


def drop(*, actor: User, gear_id: UUID) -> Done[Gear]:
    """Get rid of an item. Until the character enters play, its price comes back, less any repairs due."""
    with editing_gear(actor, gear_id) as (change, gear, held):
        refund = _refund(change, gear, max(0, gear.paid - held.repair_cost))
        change.update(gear, archived=True)
        text = f"puts back {gear.name} for {_cb(refund)}" if refund else f"drops {gear.name}"
        tell(change, gear.character, f"{gear.character} {text}")
    return change.done(gear)


def buy_reloads(*, actor: User, gear_id: UUID, quantity: int = 1) -> Done[Gear]:
    """Buy spare magazines or power packs for a weapon."""
    with editing_gear(actor, gear_id) as (change, gear, held):
        if not held.reloadable:
            raise Conflict(f"{gear.name} takes no reloads.")
        price = market_of(gear.character).price_of(held.ammunition, held.reload_price).value * quantity
        what = f"{quantity} × reload for {gear.name}"
        change.update(gear, spare=bounded(gear.spare + quantity * held.capacity, "quantity"), paid=gear.paid + price)
        pay(change, gear.character, price, what)
        if munition := munitions.choices_for(gear.worked, change.house).get(gear.munition):
            allowance = allowance_of(gear.character, profile_of(gear.character))
            object_to(change, gear.character, allowance.objection(munition.as_goods))
        tell(change, gear.character, f"{gear.character} buys {what} for {_cb(price)}")
    return change.done(gear)


def reload(*, actor: User, gear_id: UUID) -> Done[Gear]:
    """Fill a weapon from its spare shots."""
    with editing_gear(actor, gear_id) as (change, gear, held):
        if not held.reloadable:
            raise Conflict(f"{gear.name} takes no reloads.")
        if gear.loaded >= held.capacity:
            raise Conflict(f"{gear.name} is already full.")
        if not gear.spare:
            raise Conflict(f"There are no spare shots for {gear.name}. Buy a reload first.")
        moved = rounds_to_load(gear.loaded, gear.spare, held.capacity)
        change.update(gear, loaded=gear.loaded + moved, spare=gear.spare - moved)
        tell(change, gear.character, f"{gear.character} reloads {gear.name}")
    return change.done(gear)


def repair(*, actor: User, gear_id: UUID, points: int | None = None) -> Done[Gear]:
    """Patch worn armor, in full or by so many `points`. A patch gives a point back to each rating that lacks one."""
    with editing_gear(actor, gear_id) as (change, gear, held):
        if not any(gear.wear):
            raise Conflict(f"{gear.name} needs no repair.")
        worst = max(gear.wear)
        if (points := points or worst) > worst:
            raise Invalid(f"{gear.name} has lost only {worst}.", field="points")
        price = points * market_of(gear.character).price_of(held.item, held.patch_price).value
        change.update(gear, **wear_values([max(0, lost - points) for lost in gear.wear]))
        pay(change, gear.character, price, f"Patches for {gear.name}")
        tell(change, gear.character, f"{gear.character} patches {gear.name} for {_cb(price)}")
    return change.done(gear)


def spend_shot(change: Change, gear: Gear, count: int = 1) -> None:
    item = gear.item
    if item.stacks:
        left = max(0, gear.quantity - count)
        change.update(gear, quantity=left, paid=gear.paid_for(left))
    elif not (item.weapon and OFF in item.tags):
        values: dict[str, int | None] = {"loaded": max(0, gear.loaded - count)}
        if (supply := gear.power_in(item)) and supply.per_shot and not power.fires_on_power_alone(item):
            values |= gear.power_values(supply.left - count * supply.per_shot)
        change.update(gear, **values)


def pay(change: Change, character: Character, price: int, what: str, category: Category = Category.GEAR) -> None:
    balance = ledger.post(change, character.purse_id, -price, what, category)
    if price:
        object_to(change, character, ratings.debt(balance))


def object_to(change: Change, character: Character, advice: Advice | None) -> None:
    """Advise on something that the review of a build also checks."""
    if advice is None or (character.is_npc and change.by_gm):
        return
    if character.in_play:
        advise(change, character, advice)
    else:
        change.warn(advice)  # the review of the whole build will find it, if it still holds by then


@contextmanager
def editing_gear(actor: User, gear_id: UUID) -> Iterator[tuple[Change, Gear, Possession]]:
    with editing(actor, GEAR, gear_id, Right.PLAY) as (change, gear):
        yield change, gear, possession(gear, profile_of(gear.character))


def _refund(change: Change, gear: Gear, amount: int) -> int:
    refund = 0 if gear.character.in_play else amount
    ledger.post(change, gear.character.purse_id, refund, f"Put back {gear.name}", Category.GEAR)
    return refund


def unpaid(what: str) -> Advice:
    return breach("Gear", f"{what} was taken without paying.")


def _check_counts(held: Possession, values: dict[str, Any]) -> None:
    if values.get("quantity", 1) != 1 and not held.item.stacks:
        raise Invalid(f"Each {held.name} has a line of its own. Buy or drop one instead.", field="quantity")
    if values.get("loaded", 0) > held.capacity:
        raise Invalid(f"{held.name} holds at most {held.capacity} shots.", field="loaded")
    if "uses_left" in values and not held.item.doses:
        raise Invalid(f"{held.name} has no uses to count.", field="uses_left")
    if values.get("uses_left", 0) > held.item.doses:
        raise Invalid(f"{held.name} has at most {held.item.doses} uses.", field="uses_left")
    if values.get("spare") and not held.reloadable:
        raise Invalid(f"{held.name} takes no reloads.", field="spare")


def bounded(count: int, field: str) -> int:
    if count > MOST_OF_ONE:
        raise Invalid(f"One line can hold at most {MOST_OF_ONE:,}.", field=field)
    return count


def _changes(before: Possession, after: Gear) -> str:
    names = ("quantity", "loaded", "spare")
    parts = [f"{name} {getattr(after, name)}" for name in names if getattr(after, name) != getattr(before, name)]
    if after.item.weapon and after.uses_left != before.uses_left:
        parts.append(f"uses left {after.uses_left}")
    if (before.equipped, before.stowed) != (after.equipped, after.stowed):
        parts.insert(0, "equipped" if after.equipped else "stowed" if after.stowed else "carried")
    return ", ".join(parts)


def _cb(amount: int) -> str:
    return f"{money(amount)} C-bills"
