from collections.abc import Iterable
from datetime import date
from uuid import UUID

from django.db.models import BigIntegerField, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from core import limits
from core.errors import Invalid
from core.journal.change import Change
from core.journal.snapshots import batches
from core.ledger.models import Account, Category, Line


def lines(account_id: UUID | OuterRef) -> QuerySet[Line]:
    return Line.objects.filter(Q(account=account_id)).order_by("-number")


def balance_of(account_field: str) -> Coalesce:
    """An annotation for the model that links to an account."""
    return Coalesce(Subquery(lines(OuterRef(account_field)).values("balance")[:1]), 0, output_field=BigIntegerField())


class Books:
    """Postings that wait in memory with their running balances, until `save` writes them together."""

    def __init__(self) -> None:
        self._last: dict[UUID, tuple[int, int]] = {}  # by account, its last line's number and balance
        self._waiting: list[Line] = []

    def open(self, account_ids: Iterable[UUID]) -> None:
        """Read many accounts at once, which would otherwise cost a query each."""
        last_number = Coalesce(Subquery(lines(OuterRef("pk")).values("number")[:1]), 0)
        for batch in batches([each for each in account_ids if each not in self._last]):
            found = Account.objects.filter(pk__in=batch).values_list("pk", last_number, balance_of("pk"))
            self._last |= {pk: (number, balance) for pk, number, balance in found}

    def balance(self, account_id: UUID) -> int:
        self.open([account_id])
        return self._last[account_id][1]

    def post(self, account_id: UUID, amount: int, reason: str, category: Category, day: date | None) -> int:
        """Return the new balance. Nothing is posted for no money."""
        balance = self.balance(account_id) + amount
        if abs(balance) > limits.CBILLS * 100:
            raise Invalid(f"A balance cannot pass {limits.CBILLS:,} C-bills.")
        if amount:
            number = self._last[account_id][0] + 1
            self._last[account_id] = number, balance
            line = Line(account_id=account_id, number=number, date=day, category=category, amount=amount)
            line.reason, line.balance = reason[: limits.LINE_LENGTH], balance
            self._waiting.append(line)
        return balance

    def changes(self) -> dict[UUID, tuple[int, int]]:
        """By account, the balance before and after the postings that wait."""
        before = {line.account_id: line.balance - line.amount for line in reversed(self._waiting)}
        return {account_id: (balance, self._last[account_id][1]) for account_id, balance in before.items()}

    def save(self, change: Change) -> None:
        change.create_all(self._waiting)
        self._waiting = []


def post(change: Change, account_id: UUID, amount: int, reason: str, category: Category = Category.OTHER) -> int:
    """Add one line, dated by the campaign, and return the new balance."""
    books = Books()
    balance = books.post(account_id, amount, reason, category, change.date)
    books.save(change)
    return balance
