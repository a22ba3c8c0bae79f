"""A GM's corrections to a Warchest."""

from uuid import UUID

from campaigns.league_records.chests import CHESTS
from campaigns.trinaries import warchest
from campaigns.trinaries.models import Trinary
from core.access.claims import Right
from core.advice import breach
from core.errors import Conflict
from core.journal.change import Change, editing
from core.ledger.corrections import reversible_line
from core.ledger.models import Category, Line
from core.ledger.services import Books, lines
from core.outcome import Done
from core.spelling import money, signed_money
from core.users.models import User


def adjust(*, actor: User, trinary_id: UUID, amount: int, reason: str) -> Done[Line]:
    """Give a force Warchest Points, or take some away with a negative amount. For a GM."""
    with editing(actor, CHESTS, trinary_id, Right.RUN) as (change, trinary):
        if not trinary.mustered:
            raise Conflict(f"The Warchest of {trinary} opens when the force is mustered.")
        line = _enter(change, trinary, amount * warchest.HUNDREDTHS, reason, Category.OTHER)
        warchest.tell(change, trinary, f"The Warchest of {trinary} changes by {signed_money(line.amount)}: {reason}")
    return change.done(line)


def reverse_line(*, actor: User, trinary_id: UUID, number: int) -> Done[Line]:
    """Correct a wrong line by adding its opposite, once. Whatever it paid for stays. For a GM."""
    with editing(actor, CHESTS, trinary_id, Right.RUN) as (change, trinary):
        wrong = reversible_line(trinary.account_id, number)
        line = _enter(change, trinary, -wrong.amount, f"Reversed: {wrong}", Category(wrong.category), number)
        warchest.tell(change, trinary, f"Reversed {money(wrong.amount)} in the Warchest of {trinary}: {wrong}")
    return change.done(line)


def _enter(
    change: Change, trinary: Trinary, hundredths: int, reason: str, category: Category, reverses: int | None = None
) -> Line:
    books = Books()
    balance = books.post(trinary.account_id, hundredths, reason, category, change.date, reverses=reverses)
    books.save(change)
    if balance < 0:
        change.warn(breach("Warchest", f"{trinary} is {money(-balance)} Warchest Points short."))
    return lines(trinary.account_id)[0]
