from contextlib import AbstractContextManager
from uuid import UUID

from campaigns.adventures.models import Adventure
from campaigns.adventures.selectors import ADVENTURES
from campaigns.links.kinds import Scope
from core.access.claims import Right
from core.journal.change import Change, editing
from core.journal.reports import Report
from core.users.models import User


def editing_adventure(actor: User, adventure_id: UUID) -> AbstractContextManager[tuple[Change, Adventure]]:
    return editing(actor, ADVENTURES, adventure_id, Right.RUN)


def scope_of(change: Change) -> Scope:
    return Scope(change.viewer, change.campaign)


def tell(change: Change, adventure: Adventure, text: str, *for_gms: str) -> None:
    """Players hear only of an adventure that is shared."""
    change.describe(Report(text, lines=for_gms), public="" if adventure.secret else text)
