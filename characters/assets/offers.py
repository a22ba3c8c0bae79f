"""The terms and exact odds of a loan or a purchase, worked out before anything is rolled."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import prod

from characters.assets.figures import Month
from characters.assets.models import Purchase, Vehicle
from characters.assets.rules import equipped, loans, wealth
from characters.assets.rules.house import LENDER_SKILL, WORLD_TECH
from characters.assets.rules.loans import Application, LoanState
from characters.assets.rules.wealth import Category, Charge
from characters.assets.selectors import Assets
from characters.gear.rules.book import ITEMS, Item
from characters.gear.rules.effects import aids_of
from characters.gear.rules.quality import STANDARD, Quality, graded
from characters.gear.selectors import allowance_of, possessions_of
from characters.health.selectors import health_from
from core import limits
from core.advice import Advice, breach, note
from core.dice.checks import Check
from core.dice.modifiers import Explained, Modifier, explained
from core.errors import Conflict, Invalid
from core.rulebook.names import fold

PURSE = "purse"


def application(
    assets: Assets,
    vehicle: Vehicle,
    *,
    lender: str = "",
    amount: int | None = None,
    lender_skill: int | None = None,
    modifiers: Sequence[Modifier] = (),
) -> Application:
    profile, machine, made = assets.profile, vehicle.machine, [debt.loan for debt in assets.debts]
    cap = loans.lien_cap(machine, profile).value * 100
    if not (amount := amount or cap):
        raise Invalid(f"Lenders cannot put a value on a {machine.type.noun}, so name an amount.", field="amount")
    refused = any(loan.state == LoanState.REFUSED and fold(loan.lender) == fold(lender) for loan in made)
    wounds = health_from(assets.character, profile).penalties
    equipped_for_it = replace(profile, aids=aids_of(possessions_of(assets.character, profile), profile.skills_known))
    return Application(
        amount,
        loans.negotiation(equipped_for_it).plus(*wounds, *modifiers),
        loans.investigation(profile.house[LENDER_SKILL] if lender_skill is None else lender_skill),
        loans.background(profile),
        tuple(loans.objections(machine, amount, cap, indebted=bool(assets.open_debts), refused=refused)),
    )


@dataclass(frozen=True, slots=True)
class Offer:
    name: str
    quantity: int
    price: int
    item: Item | None
    search: Check | None  # None for something unrated or already at hand
    charge: Charge | None  # None if the purse pays
    funds: Check | None
    advice: tuple[Advice, ...]
    quality: Quality = STANDARD
    why: Explained | None = None  # of its price

    @property
    def chance(self) -> Fraction:
        return prod((check.chance for check in (self.search, self.funds) if check), start=Fraction(1))


def month_of(assets: Assets) -> Month:
    if assets.month:
        return assets.month
    if assets.character.campaign and not assets.character.in_play:
        raise Conflict("Until a character enters play, they buy with their starting C-bills.")
    raise Conflict("This needs a campaign whose house rules have Wealth and Equipped checks on.")


def local_tech(assets: Assets) -> str:
    world = assets.character.world
    return (world and world.tech) or assets.profile.house[WORLD_TECH]


def offer(
    assets: Assets,
    *,
    item_name: str = "",
    quantity: int = 1,
    quality: Quality = STANDARD,
    name: str = "",
    price: int | None = None,
    rating: str = "",
    category: str = "",
    world_tech: str = "",
    at_hand: bool = False,
    modifiers: Sequence[Modifier] = (),
) -> Offer:
    """For a catalogue's item, or else for anything with a `price`. Own modifiers go on the last check made."""
    month, profile = month_of(assets), assets.profile
    item = graded(profile.house.catalogue(ITEMS).find(item_name, "item"), quality) if item_name else None
    if item and (name or price or rating):
        raise Invalid("An item of the catalogue has its own name, price and rating.", field="item")
    if not (item or price):
        raise Invalid("Give the price, or name an item of the catalogue.", field="price")
    allowance = allowance_of(assets.character, profile)
    rated = allowance.here.rating_of(item) if item else equipped.read_rating(rating) if rating else None
    name, listed = (item.name, item.cost * quantity) if item else (name, (price or 0) * quantity)
    why = explained(Modifier("List price", listed), allowance.here.surcharge(rated, listed))
    price = why.value
    if price > limits.CBILLS * 100:
        raise Invalid(f"A purchase cannot pass {limits.CBILLS:,} C-bills.", field="price")
    imported = item is not None and allowance.here.imports(item)
    search = charge = funds = None
    advice = _second_try(month, name)
    if rated and not at_hand:
        search = equipped.check(profile, rated, allowance, world_tech or local_tech(assets))
        if imported:
            advice.append(note("Import", f"Outside its home realm, {name} is rated {rated}."))
    limit = allowance.objection_to(name, rated, imported=imported) if rated else None
    if limit and (at_hand or limit.rule != "Equipped"):
        advice.append(limit)
    if category != PURSE:
        chosen = Category(category) if category else None
        charge = wealth.charge(price, month.quotas, chosen, is_gear=bool(item or rated))
        funds, advice = charge.quota.check, [*advice, *charge.advice]
    if funds:
        funds = funds.plus(*modifiers)
    elif search:
        search = search.plus(*modifiers)
    return Offer(name, quantity, price, item, search, charge, funds, tuple(advice), quality, why)


def restart(assets: Assets, plan: Purchase, *, category: str = "", modifiers: Sequence[Modifier] = ()) -> Offer:
    """What is left of an interrupted plan. A plan is never trivial, any more than equipment is."""
    month = month_of(assets)
    charge = wealth.charge(plan.unpaid, month.quotas, Category(category) if category else None, is_gear=True)
    funds = charge.quota.check.plus(*modifiers) if charge.quota.check else None
    advice = (*_second_try(month, plan.name), *charge.advice)
    return Offer(plan.name, plan.quantity, plan.unpaid, None, None, charge, funds, advice)


def _second_try(month: Month, name: str) -> list[Advice]:
    failed = (each for each in month.recent if each.outcome != Purchase.Outcome.BOUGHT)
    if any(fold(each.name) == fold(name) and each.category != Category.TRIVIAL for each in failed):
        return [breach("Second try", f"A check for {name} has already failed this month.")]
    return []
