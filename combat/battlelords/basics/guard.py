"""A campaign that has not turned the game on never sees it. Turning it off deletes nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar, cast
from uuid import UUID

from django.db.models import Q, QuerySet

from combat.battlelords.basics.rules.house import BATTLELORDS
from core.access.check import Viewer
from core.access.claims import Right
from core.access.models import Campaign
from core.errors import Conflict, NotFound
from core.journal.change import Change, adding_to, editing
from core.records import Record
from core.users.models import User

R = TypeVar("R", bound=Record)


def switched_on(campaign: str = "campaign") -> Q:
    """A filter for lists, given the path from their model to its campaign."""
    return Q((f"{campaign}__house_values__{BATTLELORDS.key}", True))


def require_shown(campaign: Campaign) -> None:
    """For reads."""
    if not campaign.house[BATTLELORDS]:
        raise NotFound


def playing_campaign(viewer: Viewer, campaign_id: UUID, need: Right = Right.VIEW) -> Campaign:
    """The campaign of a page."""
    campaign = viewer.campaign(campaign_id, need)
    require_shown(campaign)
    return campaign


def require_on(change: Change) -> Campaign:
    """For writes."""
    if not change.house[BATTLELORDS]:
        raise Conflict("This campaign does not play Battlelords. A GM can turn it on in the house rules.")
    return cast(Campaign, change.campaign)


@contextmanager
def adding_to_game(actor: User, campaign_id: UUID, need: Right) -> Iterator[Change]:
    with adding_to(actor, campaign_id, need) as change:
        require_on(change)
        yield change


@contextmanager
def editing_in_game(
    actor: User, rows: QuerySet[R], pk: UUID, need: Right, *, archived: bool = False
) -> Iterator[tuple[Change, R]]:
    with editing(actor, rows, pk, need, archived=archived) as (change, record):
        require_on(change)
        yield change, record
