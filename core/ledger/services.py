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
from core.records import searchable


def lines(account_id: UUID | OuterRef) -> QuerySet[Line]:
    return Line.objects.filter(Q(account=account_id)).order_by("-number")


def balance_of(account_field: str) -> Coalesce:
    """An annotation for the model that links to an account."""
    return Coalesce(Subquery(lines(OuterRef(account_field)).values("balance")[:1]), 0, output_field=BigIntegerField())


class Books:
    """Postings that wait in memory with their running balances, until `save` writes them together."""

    def __init__(self) -> None:
        self._last: dict[UUID, Line] = {}  # by account
        self._waiting: list[Line] = []

    def open(self, account_ids: Iterable[UUID]) -> None:
        """Read many accounts at once, which would otherwise cost a query each."""
        for batch in batches([each for each in account_ids if each not in self._last]):
            last = Account.objects.filter(pk__in=batch).values(line=Subquery(lines(OuterRef("pk")).values("pk")[:1]))
            self._last |= dict.fromkeys(batch, Line(number=0, balance=0, totals={}))
            self._last |= {line.account_id: line for line in Line.objects.filter(pk__in=last)}

    def balance(self, account_id: UUID) -> int:
        self.open([account_id])
        return self._last[account_id].balance

    def post(
        self,
        account_id: UUID,
        amount: int,
        reason: str,
        category: Category,
        day: date | None,
        *,
        reverses: int | None = None,
    ) -> int:
        """Return the new balance. Nothing is posted for no money."""
        balance = self.balance(account_id) + amount
        if abs(balance) > limits.CBILLS * 100:
            raise Invalid(f"A balance cannot pass {limits.CBILLS:,} C-bills.")
        if amount:
            last, reason = self._last[account_id], reason[: limits.LINE_LENGTH]
            line = self._last[account_id] = Line(
                account_id=account_id,
                number=last.number + 1,
                date=day,
                reason=reason,
                search_reason=searchable(reason),
                category=category,
                amount=amount,
                balance=balance,
                reverses=reverses,
            )
            line.totals = _totals_after(last, line)
            self._waiting.append(line)
        return balance

    def changes(self) -> dict[UUID, tuple[int, int]]:
        """By account, the balance before and after the postings that wait."""
        before = {line.account_id: line.balance - line.amount for line in reversed(self._waiting)}
        return {account_id: (balance, self._last[account_id].balance) for account_id, balance in before.items()}

    def save(self, change: Change) -> None:
        change.create_all(self._waiting)
        self._waiting = []


def post(change: Change, account_id: UUID, amount: int, reason: str, category: Category = Category.OTHER) -> int:
    """Add one line, dated by the campaign, and return the new balance."""
    books = Books()
    balance = books.post(account_id, amount, reason, category, change.date)
    books.save(change)
    return balance


def _totals_after(last: Line, line: Line) -> dict[str, list[int]] | None:
    if last.totals is None or (line.date or date.min) < (last.date or date.min):
        return None
    received, spent = last.totals.get(line.category, (0, 0))
    # A reversal counts against the side that it corrects, and not on the other.
    is_income = (line.amount > 0) == (line.reverses is None)
    sides = [received + line.amount, spent] if is_income else [received, spent - line.amount]
    return {**last.totals, str(line.category): sides}
