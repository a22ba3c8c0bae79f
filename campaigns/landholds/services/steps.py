"""What every change to a landhold shares."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from uuid import UUID

from campaigns.landholds.estate import Estate, estate_of
from campaigns.landholds.models import Landhold
from campaigns.landholds.selectors import ESTATES
from core.access.claims import Right
from core.journal.change import Change, editing
from core.journal.reports import Report
from core.users.models import User


@contextmanager
def editing_estate(actor: User, landhold_id: UUID, need: Right = Right.PLAY) -> Iterator[tuple[Change, Estate]]:
    with editing(actor, ESTATES, landhold_id, need) as (change, landhold):
        yield change, as_of_today(change, landhold)


def as_of_today(change: Change, landhold: Landhold) -> Estate:
    """Reading the date through the change keeps time from being taken back under it."""
    return replace(estate_of(landhold), today=change.date or landhold.campaign.date)


def tell(change: Change, landhold: Landhold, report: Report | str, *, secret: bool = False) -> None:
    """Journal a change for the GMs and, unless it is secret, for the holder's player."""
    change.describe(report, reader_id=None if secret else landhold.owner_id)
