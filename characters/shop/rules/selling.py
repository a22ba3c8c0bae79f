"""What a dealer pays."""

from collections.abc import Iterator

from characters.gear.rules.failures import UNUSABLE
from characters.gear.rules.house import SALE_SHARE
from characters.gear.rules.kit import Possession
from characters.gear.rules.munitions import STANDARD
from characters.gear.rules.power import fires_on_power_alone
from core.dice.modifiers import Explained, Modifier, explained
from core.rulebook.house import HouseRules


def sale_price(held: Possession, quantity: int, house: HouseRules) -> Explained:
    """In hundredths, rounded down."""
    price, share = held.item.cost * quantity, house[SALE_SHARE]
    worth = explained(Modifier("Price", price), _loss(held, price), *_reloads(held))
    return explained(*worth.terms, Modifier(f"Sold at {share}%", worth.value * share // 100 - worth.value))


def _loss(held: Possession, price: int) -> Modifier:
    if UNUSABLE in held.item.tags:
        return Modifier("Unusable", -price)
    if held.capacity and not (held.reloadable or held.loaded):
        return Modifier("Used up", -price)
    return Modifier("Patches due", -min(price, held.repair_cost))


def _reloads(held: Possession) -> Iterator[Modifier]:
    """Whole ones, but for the standard load that the price includes. Charge is free to make, so nobody buys it."""
    if not held.reloadable or fires_on_power_alone(held.item):
        return
    stocks = [(held.munition, held.loaded + held.spare, held.reload_price)]
    stocks += [("" if each.key == STANDARD else each.name, each.rounds, each.reload_price) for each in held.reserves]
    for special, rounds, price in stocks:
        reloads = max(0, rounds // held.capacity - (not special))
        yield Modifier(f"Reloads of {special}" if special else "Spare reloads", reloads * price)
