"""The one permission check, for a single record (`right`, `fetch`) and for a list (`visible`)."""

from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from typing import TypeVar, cast
from uuid import UUID

from django.db.models import Model, Q, QuerySet, UUIDField

from core.access.claims import Claim, Claimed, Right
from core.access.models import Campaign, Membership, Role
from core.errors import Forbidden, NotFound
from core.prepared import ByKey, Given, Prepared, Row
from core.queries import one_or_none
from core.users.models import User

M = TypeVar("M", bound=Model)

EVERYTHING = Q(pk__isnull=False)
NOTHING = Q(pk__in=[])
_MEMBERSHIPS = Prepared(
    lambda: Membership.objects.filter(user=Given("user", UUIDField())).values_list(
        "campaign", "role", "campaign__archived"
    )
)
_CAMPAIGN = ByKey(Campaign.objects.all())


class Viewer:
    """A user with their roles as read once, so that checking many records costs one query.

    It keeps to the user's reach. A campaign beyond it is one that they never joined, and in the players'
    view they are a player who owns nothing.
    """

    def __init__(self, user: User, memberships: Iterable[Row] | None = None) -> None:
        """A caller who has just read the `memberships` that matter gives them: campaign, role, whether archived."""
        self.user = user
        self.reach = user.reach
        memberships = _MEMBERSHIPS.rows(user=user.pk) if memberships is None else memberships
        self._roles = {
            campaign: (role, archived) for campaign, role, archived in memberships if self.reach.covers(campaign)
        }

    def as_players(self) -> "Viewer":
        """The same user in the players' view, for what a GM hands round the table."""
        narrowed = copy(self)
        narrowed.reach = replace(self.reach, players_view=True)
        return narrowed

    def _membership(self, campaign_id: UUID | None) -> tuple[str | None, bool]:
        return self._roles.get(campaign_id, (None, False)) if campaign_id else (None, False)

    def role(self, campaign_id: UUID | None, *, archived: bool = False) -> str | None:
        role, is_archived = self._membership(campaign_id)
        if role is None or (is_archived and not archived):
            return None
        return Role.PLAYER if self.reach.players_view else role

    def runs(self, campaign_id: UUID | None) -> bool:
        """Outside a campaign, users are their own GM."""
        return self.role(campaign_id, archived=True) == Role.GM if campaign_id else self.reach.covers(None)

    @property
    def runs_any(self) -> bool:
        return any(self.role(campaign_id) == Role.GM for campaign_id in self._roles)

    def acts_as(self, user_id: UUID | None) -> bool:
        return user_id == self.user.pk and not self.reach.players_view

    def may_share(self, record: Claimed) -> bool:
        """Whether the user, as its owner or a GM, could show it to anyone by a link. The players' view keeps this."""
        claim = record.claim()
        role, _ = self._membership(claim.campaign_id)
        return bool(self.right(record)) and (role == Role.GM or claim.owner_id == self.user.pk)

    def right(self, record: Claimed, *, archived: bool = False) -> Right:
        """With `archived`, deleted records count as present."""
        claim = record.claim()
        return Right.NONE if claim.archived and not archived else self._right(claim, archived=archived)

    def _right(self, claim: Claim, *, archived: bool) -> Right:
        owns = self.acts_as(claim.owner_id)
        if claim.campaign_id is None:
            return Right.RUN if owns and self.runs(None) else Right.NONE
        role = self.role(claim.campaign_id, archived=archived)
        if role is None:
            return Right.NONE
        if role == Role.GM:
            return Right.RUN
        if owns:
            return Right.PLAY
        return Right.VIEW if claim.public else Right.NONE

    def require(self, record: Claimed, need: Right, *, archived: bool = False) -> None:
        """What the user may not see is not found; what they may see but not do is forbidden."""
        right = self.right(record, archived=archived)
        if right is Right.NONE:
            raise NotFound
        if right < need:
            raise Forbidden("Only a GM can do that." if need is Right.RUN else "Only its owner or a GM can do that.")

    def fetch(self, rows: QuerySet[M] | ByKey[M], pk: UUID, need: Right = Right.VIEW, *, archived: bool = False) -> M:
        record = rows.one_or_none(pk) if isinstance(rows, ByKey) else one_or_none(rows.filter(pk=pk))
        if record is None:
            raise NotFound
        self.require(cast(Claimed, record), need, archived=archived)
        return record

    def fetch_private(self, rows: QuerySet[M] | ByKey[M], pk: UUID) -> M:
        """For a view of what only owner and GM may see, such as a sheet: to others it is not there."""
        try:
            return self.fetch(rows, pk, Right.PLAY)
        except Forbidden:
            raise NotFound from None

    def campaign(self, pk: UUID, need: Right = Right.VIEW) -> Campaign:
        return self.fetch(_CAMPAIGN, pk, need)

    def visible(self, *, campaign: str = "campaign", owner: str | None = None, public: Q = NOTHING) -> Q:
        """The filter that agrees with `right`, given the paths from a model to its claim."""
        joined = [pk for pk in self._roles if self.role(pk)]
        runs = [pk for pk in joined if self.role(pk) == Role.GM]
        owns = Q((owner, self.user.pk)) if owner and not self.reach.players_view else NOTHING
        return (
            Q((f"{campaign}__in", runs))
            | Q((f"{campaign}__in", joined)) & (owns | public)
            | Q((f"{campaign}__isnull", True)) & (owns if self.runs(None) else NOTHING)
        )
