"""What the table should know about a contract's pay."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from campaigns.contracts.models import Contract
from campaigns.contracts.rules.pay import Plan
from campaigns.contracts.selectors import Deal
from core.advice import Advice, breach, note
from core.spelling import money

# Employers know roughly what a force costs, so a payroll that moves by more than this is worth a look.
DRIFT = Fraction(1, 10)


def about_pay(deal: Deal) -> list[Advice]:
    if deal.fee.total:
        return []
    if deal.contract.flat_fee is None and not deal.fee.payroll:
        remedy = "Fill the roster" if deal.contract.is_offer else "The GM can set the payroll"
        return [note("Pay", f"Pay is a multiple of the payroll, which is 0. {remedy}, or agree a flat fee.")]
    return [note("Pay", "This contract pays nothing.")]


def about_plan(offer: Contract, asked: Mapping[str, Any]) -> list[Advice]:
    """An offer is paid monthly unless the GM says otherwise, and then a failure may forfeit the pay."""
    offered = Plan(offer.payment)
    if offered is Plan.MONTHLY or asked.get("payment", offered) in (offered, Plan.END):
        return []
    return [breach("Payment", f"The offer was to be paid {offered.label.lower()}, so a change takes the GM's word.")]


def about_padding(deal: Deal) -> list[Advice]:
    """A payroll that swelled before signing, or shrank after it."""
    contract, now = deal.contract, deal.payroll.wages
    offered, signed = contract.offered_payroll, deal.fee.payroll
    if contract.flat_fee is not None:
        return []
    if contract.is_offer and now > offered * (1 + DRIFT):
        return [
            breach(
                "Payroll", f"It has grown from {money(offered)} to {money(now)} since the offer, and the pay with it."
            )
        ]
    if contract.is_active and now < signed * (1 - DRIFT):
        return [note("Payroll", f"The pay rests on a payroll of {money(signed)}, which is now {money(now)}.")]
    return []
