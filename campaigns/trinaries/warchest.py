"""A Warchest is a ledger account. It counts hundredths like any other, but moves only in whole points."""

from collections.abc import Iterable

from campaigns.trinaries.models import Trinary
from campaigns.trinaries.rules.house import OPEN_WARCHESTS
from core.access.check import Viewer
from core.access.claims import Right
from core.journal.change import Change
from core.journal.reports import Report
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


def may_see(viewer: Viewer, trinary: Trinary) -> bool:
    """A force that cannot pay for a track need not show it before its turn to bid."""
    return viewer.right(trinary, archived=True) >= (
        Right.VIEW if trinary.campaign.house[OPEN_WARCHESTS] else Right.PLAY
    )


def shown_balance(viewer: Viewer, trinary: Trinary) -> int | None:
    return balance(trinary) if may_see(viewer, trinary) else None


def tell(change: Change, trinary: Trinary, report: Report | str, *, public: Report | str = "") -> None:
    """Journal something with Warchest figures in it. Those who may not see them read `public`, if there is one."""
    change.describe(report, public=report if change.house[OPEN_WARCHESTS] else public, reader_id=trinary.player_id)
