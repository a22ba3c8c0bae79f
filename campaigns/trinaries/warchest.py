"""A Warchest is a ledger account. It counts hundredths like any other, but moves only in whole points."""

from collections.abc import Iterable

from campaigns.trinaries.models import Trinary
from core.journal.change import Change
from core.ledger.models import Category
from core.ledger.services import Books

HUNDREDTHS = 100


def balance(trinary: Trinary) -> int:
    return Books().balance(trinary.account_id) // HUNDREDTHS


def post(change: Change, trinary: Trinary, items: Iterable[tuple[int, str, Category]]) -> int:
    """Write each item down by itself, as the league asks, and return the new balance."""
    books = Books()
    for points, reason, category in items:
        books.post(trinary.account_id, points * HUNDREDTHS, reason, category, change.date)
    books.save(change)
    change.rely_on(trinary)
    return books.balance(trinary.account_id) // HUNDREDTHS
