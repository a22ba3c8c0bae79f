from uuid import UUID

from django.db.models import BigIntegerField, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from core import limits
from core.errors import Invalid
from core.journal.change import Change
from core.ledger.models import Line


def lines(account_id: UUID | OuterRef) -> QuerySet[Line]:
    return Line.objects.filter(Q(account=account_id)).order_by("-number")


def balance_of(account_field: str) -> Coalesce:
    """An annotation for the model that links to an account."""
    return Coalesce(Subquery(lines(OuterRef(account_field)).values("balance")[:1]), 0, output_field=BigIntegerField())


def post(change: Change, account_id: UUID, amount: int, reason: str) -> int:
    """Add a line, dated by the campaign, and return the new balance. Nothing is posted for no money."""
    last = lines(account_id).first()
    number, balance = (last.number + 1, last.balance + amount) if last else (1, amount)
    if abs(balance) > limits.CBILLS * 100:
        raise Invalid(f"A balance cannot pass {limits.CBILLS:,} C-bills.")
    if amount:
        reason = reason[: limits.LINE_LENGTH]
        change.create(
            Line(account_id=account_id, number=number, date=change.date, reason=reason, amount=amount, balance=balance)
        )
    return balance
