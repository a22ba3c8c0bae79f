"""Buying rounds of any kind for a weapon, and changing the kind that it fires."""

from dataclasses import replace
from uuid import UUID

from characters.gear import services as gear_services
from characters.gear.models import Gear
from characters.gear.rules import munitions
from characters.gear.rules.book import Item
from characters.gear.rules.kit import Possession
from characters.gear.rules.munitions import KINDS, Kind, Munition
from characters.gear.rules.quality import QUALITIES, graded
from characters.gear.selectors import allowance_of, market_of
from characters.gear.services import bounded, editing_gear, object_to, pay, unpaid
from characters.identity.services import advise, tell
from characters.stats.selectors import profile_of
from core.errors import Conflict, Invalid
from core.journal.change import Change
from core.outcome import Done
from core.spelling import listing, money
from core.users.models import User


def buy(
    *,
    actor: User,
    gear_id: UUID,
    kind: Kind | None = None,
    rounds: int = 0,
    reloads: int = 0,
    free: bool = False,
) -> Done[Gear]:
    """Buy `reloads` and single `rounds` of a munition, or else one reload.

    For a grenade, a mine or a launcher that fires once, each is a whole new one, and the reply is its line.
    """
    with editing_gear(actor, gear_id) as (change, gear, held):
        character, munition = gear.character, _fitting(gear, gear.worked, kind)
        if once := munitions.is_single_use(munition.item):
            count = rounds + reloads or 1
            munition = _fitting(gear, graded(gear.stock, QUALITIES[gear.quality]), kind)
            what = f"{count:,} × {munition.item.name}"
        else:
            count = rounds + reloads * held.capacity or held.capacity
            what = f"{count:,} × {munition.name} for {gear.name}"
        listed = munitions.price_of(munition.item, count, change.house)
        price = 0 if free else market_of(character).price_of(munition.priced_as, listed).value
        line = (
            _add_whole(change, gear, munition, count, price) if once else _stock(change, gear, munition, count, price)
        )
        pay(change, character, price, what)
        allowance = allowance_of(character, profile_of(character))
        object_to(change, character, allowance.objection(munition.as_goods))
        if once and munition.item.rating != munition.rating:
            object_to(change, character, allowance.objection(munition.item))
        if free and not change.by_gm:
            advise(change, character, unpaid(what))
        text = f"gets {what}" if free else f"buys {what} for {money(price)} C-bills"
        tell(change, character, f"{character} {text}")
    return change.done(line)


def load(*, actor: User, gear_id: UUID, kind: Kind | None = None) -> Done[Gear]:
    """Fill a weapon with a munition that its owner has. The rounds that come out are kept."""
    with editing_gear(actor, gear_id) as (change, gear, held):
        if kind is None or kind.key == gear.munition:
            gear_services.reload(actor=actor, gear_id=gear_id)
        else:
            munition = _fitting(gear, gear.worked, kind)
            _exchange(change, gear, held, munition)
            tell(change, gear.character, f"{gear.character} loads {gear.name} with {munition.name}")
    return change.done(gear)


def _fitting(gear: Gear, item: Item, kind: Kind | None) -> Munition:
    choices, kind = munitions.choices_for(item, gear.character.house), kind or KINDS[gear.munition]
    if not choices:
        raise Conflict(f"{gear.name} has no choice of rounds.")
    if kind.key not in choices:
        names = listing([each.name for each in choices.values()], "or")
        raise Invalid(f"{gear.name} cannot fire {kind.name}. It takes {names}.", field="munition")
    return choices[kind.key]


def _stock(change: Change, gear: Gear, munition: Munition, count: int, price: int) -> Gear:
    if munition.key == gear.munition:
        change.update(gear, spare=bounded(gear.spare + count, "rounds"), paid=gear.paid + price)
    else:
        total = bounded(gear.reserves.get(munition.key, 0) + count, "rounds")
        change.update(gear, reserves=gear.reserves | {munition.key: total}, paid=gear.paid + price)
    return gear


def _add_whole(change: Change, like: Gear, munition: Munition, count: int, price: int) -> Gear:
    return gear_services.add(
        change,
        like.character,
        replace(like.stock, name=munitions.loaded_with(like.stock, munition.key, change.house).name),
        quantity=count,
        equipped=like.equipped,
        paid=price,
        quality=QUALITIES[like.quality],
        munition=munition.key,
    )


def _exchange(change: Change, gear: Gear, held: Possession, munition: Munition) -> None:
    if not held.reloadable:
        raise Conflict(f"{gear.name} comes with its round. Buy one with the filling that you want.")
    reserves = gear.reserves | {gear.munition: gear.loaded + gear.spare}
    if not (count := reserves.pop(munition.key, 0)):
        raise Conflict(f"There are no rounds of {munition.name} for {gear.name}. Buy some first.")
    loaded, kept = min(count, held.capacity), {key: left for key, left in reserves.items() if left}
    change.update(gear, munition=munition.key, loaded=loaded, spare=count - loaded, reserves=kept)
