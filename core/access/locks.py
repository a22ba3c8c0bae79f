"""Writers take turns: one at a time in a campaign, or among a user's characters outside any.

Where both locks are held, the user's is taken first, which rules out deadlocks. SQLite ignores row
locks, but there every transaction begins by taking the whole database's write lock.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction

from core.access.models import Campaign
from core.errors import Forbidden, NotFound
from core.queries import one_or_none
from core.users.models import User


@contextmanager
def locked(user: User, campaign_id: UUID | None = None) -> Iterator[Campaign | User]:
    """Open a transaction and yield the freshly read row that it locked.

    Every write begins here, also one that needs no right to any record, such as starting or joining a campaign.
    """
    if user.reach.players_view or not user.reach.covers(campaign_id):
        raise Forbidden("This token's limits do not allow that.")
    with transaction.atomic():
        scope: Campaign | User | None
        if campaign_id:
            scope = one_or_none(Campaign.objects.select_for_update(no_key=True).filter(pk=campaign_id))
        else:
            scope = one_or_none(User.objects.select_for_update(no_key=True).filter(pk=user.pk, is_active=True))
        if scope is None:
            raise NotFound
        yield scope
