"""Buying by Wealth and Equipped checks, and the payment plans and changes of Wealth that follow."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from characters.assets import offers
from characters.assets.figures import Month
from characters.assets.models import Purchase
from characters.assets.offers import Offer
from characters.assets.rules import equipped, wealth
from characters.assets.rules.wealth import Category
from characters.assets.selectors import PURCHASES, Assets, assets_afresh
from characters.assets.services.outcomes import ROLL_TOPIC, Rolled
from characters.assets.services.traits import bestow, strongest
from characters.gear import services as gear
from characters.identity.selectors import CHARACTERS
from characters.identity.services import editing_character, tell
from core.access.check import Viewer
from core.access.claims import Right
from core.dice.checks import Result
from core.dice.modifiers import Modifier
from core.dice.roller import TypedDice
from core.errors import Conflict, Invalid
from core.journal.change import Change, editing
from core.journal.reports import Report
from core.outcome import Done
from core.records import named
from core.spelling import money, signed
from core.users.models import User

Outcome = Purchase.Outcome
VERBS = {Outcome.BOUGHT: "buys", Outcome.NOT_FOUND: "cannot find", Outcome.UNAFFORDABLE: "cannot afford"}


def odds(*, actor: User, character_id: UUID, **options: Any) -> Done[Offer]:
    """The category, the checks and the exact chance of a purchase. Nothing is rolled or changed."""
    return Done(offers.offer(assets_afresh(Viewer(actor).fetch_private(CHARACTERS, character_id)), **options))


def buy(*, actor: User, character_id: UUID, dice: TypedDice = None, **options: Any) -> Done[Rolled[Purchase]]:
    """Roll Equipped to find something, then Wealth to afford it. A price above the limit starts a payment plan."""
    with editing_character(actor, character_id) as (change, character):
        assets = assets_afresh(character)
        offer = offers.offer(assets, **options)
        if not offer.name:
            raise Invalid("Say what it is for.", field="name")
        purchase, rolls, lines = _attempt(change, assets, offer, dice)
        if purchase.outcome == Outcome.BOUGHT:
            if offer.item:
                worn = offer.item.kind != "equipment"
                gear.add(change, character, offer.item, quantity=offer.quantity, equipped=worn, quality=offer.quality)
            if offer.charge:
                lines += _interrupt_plans(change, offers.month_of(assets), offer.charge.quota.category)
            else:
                gear.pay(change, character, offer.price, str(purchase))
        text = f"{character} {VERBS[Outcome(purchase.outcome)]} {purchase} for {money(offer.price)} C-bills"
        tell(change, character, Report(text, rolls, tuple(lines)), ROLL_TOPIC)
    return change.done(Rolled(purchase, rolls))


def resume(
    *, actor: User, purchase_id: UUID, category: str = "", modifiers: Sequence[Modifier] = (), dice: TypedDice = None
) -> Done[Rolled[Purchase]]:
    """Roll Wealth to restart an interrupted payment plan, at today's limits."""
    with editing(actor, PURCHASES, purchase_id, Right.PLAY) as (change, plan):
        if not plan.unpaid:
            raise Conflict(f"No plan for {plan} is interrupted.")
        assets = assets_afresh(plan.character)
        offer = offers.restart(assets, plan, category=category, modifiers=modifiers)
        purchase, rolls, lines = _attempt(change, assets, offer, dice)
        if restarted := purchase.outcome == Outcome.BOUGHT:
            change.update(plan, unpaid=0)
        text = f"{plan.character} {'restarts' if restarted else 'fails to restart'} the payments for {plan}"
        tell(change, plan.character, Report(text, rolls, tuple(lines)), ROLL_TOPIC)
    return change.done(Rolled(purchase, rolls))


def settle(*, actor: User, purchase_id: UUID) -> Done[Purchase]:
    """End a payment plan by paying the rest from the purse."""
    with editing(actor, PURCHASES, purchase_id, Right.PLAY) as (change, plan):
        today = change.date or plan.date
        if not (left := plan.left_to_pay(today)):
            raise Conflict(f"Nothing is left to pay for {plan}.")
        gear.pay(change, plan.character, left, f"The rest for {plan}")
        change.update(plan, months=plan.months_paid(today), unpaid=0)
        tell(change, plan.character, f"{plan.character} pays the last {money(left)} C-bills for {plan}")
    return change.done(plan)


def judge_gain(*, actor: User, purchase_id: UUID, confirm: bool) -> Done[Purchase]:
    """As GM, confirm or decline the point of Wealth that a margin of 6 earned."""
    with editing(actor, PURCHASES, purchase_id, Right.RUN) as (change, purchase):
        if not purchase.gain_waits:
            raise Conflict("No gain of Wealth waits on this purchase.")
        character = purchase.character
        change.update(purchase, gain_waits=False)
        outcome = _shift_wealth(change, assets_afresh(character), 1) if confirm else "Wealth stays as it is"
        tell(change, character, f"{character}, after buying {purchase}: {outcome}")
    return change.done(purchase)


def _attempt(
    change: Change, assets: Assets, offer: Offer, dice: TypedDice
) -> tuple[Purchase, tuple[Result, ...], list[str]]:
    character, charge, roller = assets.character, offer.charge, change.roller(dice)
    for advice in offer.advice:
        gear.object_to(change, character, advice)
    search = offer.search.roll(roller, "equipped") if offer.search else None
    found = search is None or search.success
    funds = offer.funds.roll(roller, "wealth") if offer.funds and found else None
    bought = found and (funds is None or funds.success)
    purchase = Purchase(
        character=character,
        quantity=offer.quantity,
        price=offer.price,
        outcome=Outcome.BOUGHT if bought else Outcome.UNAFFORDABLE if found else Outcome.NOT_FOUND,
        category=charge.quota.category if charge else "",
        date=change.date or offers.month_of(assets).today,
        months=charge.months if charge and bought else 1,
        instalment=charge.instalment if charge else offer.price,
        gain_waits=wealth.credit_earned(funds, assets.profile),
        **named(offer.name),
    )
    change.create(purchase)
    lines = [equipped.FUMBLED] if search and search.fumble else []
    if purchase.months > 1:
        lines.append(f"It takes one {purchase.category} expense a month for {purchase.months} months.")
    elif charge and bought:
        lines.append(f"It takes one {purchase.category} expense, and nothing from the purse.")
    if charge and found and wealth.credit_lost(charge.quota.category, funds, assets.profile):
        lines.append(f"{_shift_wealth(change, assets, -1)}.")
    if purchase.gain_waits:
        lines.append("That margin earns a point of Wealth, once the GM confirms it.")
    return purchase, tuple(filter(None, (search, funds))), lines


def _interrupt_plans(change: Change, month: Month, category: Category) -> list[str]:
    lines = []
    for plan, left in month.plans:
        if not plan.unpaid and category.step > Category(plan.category).step:
            change.update(plan, months=plan.months_paid(month.today), unpaid=left)
            lines.append(f"This interrupts the payments for {plan}, which take a new roll to restart.")
    return lines


def _shift_wealth(change: Change, assets: Assets, points: int) -> str:
    tp = min(assets.profile.tp("wealth") + points, wealth.WEALTH.max_tp)
    reason = "Credit earned" if points > 0 else "Credit lost"
    bestow(change, assets.character, strongest(assets.profile, "wealth"), tp, reason)
    return f"Wealth {'rises' if points > 0 else 'falls'} to {signed(tp)}"
