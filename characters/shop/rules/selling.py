"""What a dealer pays."""

from characters.gear.rules.house import SALE_SHARE
from characters.gear.rules.kit import Possession
from core.dice.modifiers import Explained, Modifier, explained
from core.rulebook.house import HouseRules


def sale_price(held: Possession, quantity: int, house: HouseRules) -> Explained:
    """In hundredths, rounded down. Only whole spare reloads count."""
    reloads = held.spare // held.capacity if held.reloadable else 0
    price = held.item.cost * quantity
    worth = explained(
        Modifier("Price", price),
        Modifier("Spare reloads", reloads * held.reload_price),
        *(
            Modifier(f"Reloads of {each.name}", each.rounds // held.capacity * each.reload_price)
            for each in (held.reserves if held.reloadable else ())
        ),
        Modifier("Patches due", -min(price, held.repair_cost)),
    )
    share = house[SALE_SHARE]
    return explained(*worth.terms, Modifier(f"Sold at {share}%", worth.value * share // 100 - worth.value))
