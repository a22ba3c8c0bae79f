"""Money that passes under contracts, and what is still to come."""

from dataclasses import dataclass
from datetime import date

from campaigns.contracts.models import Contract, ContractClaim, Payment
from campaigns.contracts.rules.claims import Cause
from campaigns.contracts.rules.pay import Plan, instalments
from core import limits
from core.journal.change import Change
from core.ledger.models import Category
from core.ledger.services import Books
from core.months import months_after


class Payments:
    """Posts to a treasury, and keeps the contract's own record of it until `save`."""

    def __init__(self, books: Books) -> None:
        self._books = books
        self._waiting: list[Payment] = []

    def pay(self, contract: Contract, amount: int, reason: str, category: Category, day: date) -> None:
        if amount:
            self._books.post(contract.unit.account_id, amount, f"{reason}: {contract}", category, day)
            self._waiting.append(
                Payment(contract=contract, date=day, reason=reason[: limits.LINE_LENGTH], amount=amount)
            )

    def pay_claim(self, claim: ContractClaim, day: date) -> None:
        salvage = claim.kind == Cause.SALVAGE
        reason, category = ("Salvage", Category.SALVAGE) if salvage else ("Refund", Category.REFUND)
        self.pay(claim.contract, claim.quote.cash, f"{reason} ({claim})", category, day)

    def save(self, change: Change) -> None:
        self._books.save(change)
        change.create_all(self._waiting)
        self._waiting = []


@dataclass(frozen=True, slots=True)
class Instalment:
    number: int
    reason: str
    date: date | None  # None if it waits for the GM
    amount: int


def to_come(contract: Contract) -> list[Instalment]:
    """What is left of the agreed total, split among the instalments that are left."""
    if not contract.is_active or not contract.starts:
        return []
    done, months, due = contract.instalments_paid, contract.months, list[tuple[str, date | None]]()
    if contract.payment == Plan.MONTHLY:
        due += [(f"Month {n} of {months}", months_after(contract.starts, n)) for n in range(done + 1, months + 1)]
    elif contract.payment == Plan.MILESTONES:
        due += [(name, None) for name in contract.milestones[done:]]
    if not due and contract.unpaid:
        due.append(("On completion", None))
    amounts = instalments(contract.unpaid, len(due))
    return [Instalment(number, *when, next(amounts)) for number, when in enumerate(due, done + 1)]
