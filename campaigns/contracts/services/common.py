"""What every change to a contract shares."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import date
from uuid import UUID

from campaigns.contracts.models import Contract
from campaigns.contracts.payments import Payments
from campaigns.contracts.rules.pay import earnings, refunds
from campaigns.contracts.rules.status import Status
from campaigns.contracts.selectors import FULL_CONTRACTS, Deal
from campaigns.units.services import units
from core import limits
from core.access.claims import Right
from core.errors import Conflict, Invalid
from core.journal.change import Change, editing
from core.journal.reports import Report
from core.ledger.models import Category
from core.ledger.services import Books
from core.months import first_of_next_month
from core.users.models import User

STANDING = {
    Status.OFFERED: "has not been accepted",
    Status.DECLINED: "was declined",
    Status.EXPIRED: "has lapsed",
    Status.ACTIVE: "has been accepted already",
}


def editing_contract(
    actor: User, contract_id: UUID, need: Right = Right.RUN
) -> AbstractContextManager[tuple[Change, Contract]]:
    return editing(actor, FULL_CONTRACTS, contract_id, need)


def require(contract: Contract, *allowed: Status) -> None:
    if contract.status not in allowed:
        raise Conflict(f"{contract} {STANDING.get(Status(contract.status), 'has ended already')}.")


def tell(change: Change, contract: Contract, report: Report | str) -> None:
    """Journal a change for whoever may see the contract."""
    if contract.hidden:
        change.describe(report)
    else:
        units.tell(change, contract.unit, report)


@contextmanager
def paying(change: Change) -> Iterator[Payments]:
    payments = Payments(Books())
    yield payments
    payments.save(change)


def make_up_refunds(change: Change, contract: Contract, old_end: date | None) -> None:
    """A longer term can take in days that have passed. They are refunded by today's roster."""
    if not (contract.is_active and contract.ends and old_end and old_end < contract.ends):
        return
    deal, day, until = Deal.of(contract), old_end, min(change.today, contract.ends)
    with paying(change) as payments:
        while day < until:
            next_month = first_of_next_month(day)
            overhead, support = earnings(deal.rights, deal.payroll, (min(next_month, until) - day).days)
            if next_month <= change.today:
                for reason, amount in refunds(overhead, support, day).items():
                    payments.pay(contract, amount, f"{reason} for {day:%B %Y}", Category.REFUND, change.today)
            else:
                overhead, support = overhead + contract.overhead_earned, support + contract.support_earned
                change.update(contract, overhead_earned=overhead, support_earned=support)
            day = next_month


def check_total(contract: Contract) -> None:
    if contract.fee.total > limits.CBILLS * 100:
        raise Invalid(f"A contract cannot pay more than {limits.CBILLS:,} C-bills.")
