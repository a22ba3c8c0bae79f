"""Taking an offer or turning it down, and what the GM grants while it runs."""

from datetime import date
from fractions import Fraction
from typing import Any
from uuid import UUID

from campaigns.contracts.advice import about_padding, about_pay, about_plan
from campaigns.contracts.models import Contract
from campaigns.contracts.payments import to_come
from campaigns.contracts.rules.ending import SIGNING_AGAIN_XP, whole_xp
from campaigns.contracts.rules.house import SIGNING_AGAIN_DAYS
from campaigns.contracts.rules.pay import LONGEST_MONTHS, USUAL_MILESTONES, Plan
from campaigns.contracts.rules.status import OUTCOMES, Status
from campaigns.contracts.selectors import Deal, others
from campaigns.contracts.services.common import check_total, editing_contract, make_up_refunds, paying, require, tell
from campaigns.units.services.oversight import caution
from campaigns.units.services.units import add_reputation
from core.access.claims import Right
from core.advice import Advice, breach, note
from core.errors import Conflict, Invalid
from core.journal.change import Change
from core.journal.reports import Report
from core.ledger.models import Category
from core.outcome import Done
from core.rounding import nearest
from core.spelling import long_date, money, signed
from core.users.models import User


def accept(*, actor: User, contract_id: UUID, starts: date | None = None, **arrangement: Any) -> Done[Contract]:
    """Sign an offer as it stands. Requests come through `hiring`, which knows whether the talks allow it."""
    with editing_contract(actor, contract_id, Right.PLAY) as (change, contract):
        require(contract, Status.OFFERED)
        unit, deal = contract.unit, Deal.of(contract)
        starts = starts or change.today
        if starts < change.today:
            raise Invalid(f"That is in the past: today is {long_date(change.today)}.", field="starts")
        advice = [*about_pay(deal), *about_padding(deal)]
        if not change.by_gm:
            advice += about_plan(contract, arrangement)
        roster = {"signed_payroll": deal.payroll.wages, "signed_heads": deal.payroll.heads}
        change.update(contract, status=Status.ACTIVE.value, hidden=False, starts=starts, **roster, **arrangement)
        if contract.payment == Plan.MILESTONES and not contract.milestones:
            change.update(contract, milestones=list(USUAL_MILESTONES))
        check_total(contract)
        advice += _overlaps(contract, starts)
        caution(change, unit, *advice)
        _reward_loyalty(change, contract)
        text = f"{unit} signs for {contract}: {money(contract.fee.total)} C-bills, from {long_date(starts)}"
        how = f"Paid {deal.plan.label.lower()}{', from escrow' if contract.escrow else ''}"
        tell(change, contract, Report(text, lines=(how, *map(str, advice))))
    return change.done(contract)


def decline(*, actor: User, contract_id: UUID) -> Done[Contract]:
    """Turn an offer down."""
    with editing_contract(actor, contract_id, Right.PLAY) as (change, contract):
        require(contract, Status.OFFERED)
        change.update(contract, status=Status.DECLINED.value)
        tell(change, contract, f"{contract.unit} declines {contract}")
    return change.done(contract)


def release(*, actor: User, contract_id: UUID, milestone: int, amount: int | None = None) -> Done[Contract]:
    """As GM, pay the next milestone, named by its number so that it is paid once. Its share is equal by default."""
    with editing_contract(actor, contract_id) as (change, contract):
        require(contract, Status.ACTIVE)
        if contract.payment != Plan.MILESTONES:
            raise Conflict(f"{contract} is not paid by milestones.")
        if milestone > len(contract.milestones):
            raise Invalid(f"Its last milestone is number {len(contract.milestones)}.", field="milestone")
        if milestone != contract.instalments_paid + 1:
            early = milestone > contract.instalments_paid
            raise Conflict("An earlier milestone comes first." if early else "That milestone is paid already.")
        due = to_come(contract)[0]
        amount = due.amount if amount is None else amount
        if amount > contract.unpaid:
            raise Invalid(f"Only {money(contract.unpaid)} is unpaid.", field="amount")
        with paying(change) as payments:
            payments.pay(contract, amount, due.reason, Category.CONTRACT, change.today)
        change.update(contract, paid=contract.paid + amount, instalments_paid=milestone)
        tell(change, contract, f"{contract} reaches “{due.reason}” and pays {money(amount)}")
    return change.done(contract)


def extend(*, actor: User, contract_id: UUID, months: int, paid: bool = True) -> Done[Contract]:
    """As GM, add months to a contract: at the same rate, or with `paid` false as more time for the same total."""
    with editing_contract(actor, contract_id) as (change, contract):
        require(contract, Status.ACTIVE)
        before, fee, old_end = contract.months, contract.flat_fee, contract.ends
        if before + contract.unpaid_months + months > LONGEST_MONTHS:
            raise Invalid(f"A contract runs for at most {LONGEST_MONTHS} months.", field="months")
        if paid:
            longer = fee and nearest(Fraction(fee * (before + months), before))
            change.update(contract, agreed_months=before + months, flat_fee=longer)
        else:
            change.update(contract, unpaid_months=contract.unpaid_months + months)
        check_total(contract)
        make_up_refunds(change, contract, old_end)
        ends = contract.ends or change.today
        if ends <= change.today:
            change.warn(note("Length", "Even with this, its term has run out."))
        tell(change, contract, f"{contract} is extended to {long_date(ends)}{'' if paid else ', for no more pay'}")
    return change.done(contract)


def _overlaps(contract: Contract, starts: date) -> list[Advice]:
    ends = contract.ends or starts
    return [
        breach("Two contracts", f"{contract.unit} is bound by {other} until {long_date(other.ends)}.")
        for other in others(contract, Status.ACTIVE)
        if other.starts and other.ends and other.starts < ends and starts < other.ends
    ]


def _reward_loyalty(change: Change, contract: Contract) -> None:
    """Signing again soon after a contract earns what it would have earned at that contract's end."""
    last = others(contract, *OUTCOMES).order_by("ended", "number").last()
    if not last or not last.ended or last.signed_again or not last.shares_employer(contract):
        return
    if (change.today - last.ended).days <= change.house[SIGNING_AGAIN_DAYS]:
        xp = whole_xp(SIGNING_AGAIN_XP * last.fee.multiplier)
        add_reputation(change, contract.unit, xp, f"Signed again with {contract.client}")
        change.update(last, signed_again=True)
        change.warn(note("Reputation", f"Signing again with {contract.client} earns {signed(xp)} XP."))
