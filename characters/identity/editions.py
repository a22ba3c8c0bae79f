"""Which state of a character is the present one, for a reader who may already have it."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import FilteredRelation, Q, UUIDField
from django.db.models.functions import Coalesce

from characters.identity.selectors import CHARACTERS
from core.access.check import Viewer
from core.access.claims import Claim, Right
from core.errors import NotFound
from core.prepared import Given, Prepared
from core.users.models import User

_EDITION = Prepared(
    lambda: (
        CHARACTERS.filter(pk=Given("character", UUIDField()))
        .annotate(
            own=FilteredRelation(
                "campaign__memberships", condition=Q(campaign__memberships__user=Given("user", UUIDField()))
            )
        )
        .order_by()
        .values_list(
            "version",
            Coalesce("campaign__revision", "owner__revision"),
            "owner",
            "archived",
            "campaign",
            "own__role",
            "campaign__archived",
        )
    )
)


@dataclass(frozen=True, slots=True)
class Edition:
    version: UUID
    revision: UUID  # of its campaign, or else of its owner
    private: Claim

    def claim(self) -> Claim:
        return self.private


def edition_of(user: User, character_id: UUID) -> Edition:
    """In one query, with the check of `Viewer.fetch_private`."""
    if row := _EDITION.row(character=character_id, user=user.pk):
        version, revision, owner_id, archived, campaign_id, role, closed = row
        edition = Edition(version, revision, Claim(campaign_id, owner_id, archived=archived))
        if Viewer(user, [(campaign_id, role, closed)] if role else []).right(edition) >= Right.PLAY:
            return edition
    raise NotFound
