from collections.abc import Collection, Iterable
from typing import Any
from uuid import UUID

from django.db.models import Case, Prefetch, Q, QuerySet, When

from campaigns.adventures.models import Adventure, Participant
from campaigns.adventures.rules.party import Member
from campaigns.links.kinds import KINDS, Found, Scope, Stored
from campaigns.links.selectors import follow
from campaigns.search.selectors import search
from characters.advancement.selectors import party
from characters.building.rules.campaign_types import bests_of
from characters.identity.models import Character
from characters.identity.selectors import CHARACTERS
from characters.stats.selectors import profile_of, totalled_stats
from core.access.check import Viewer
from core.errors import Invalid
from core.recent import Recent

IN_FOR_LIFE = "in-for-life"
FOUND_OF_A_KIND = 4
MOST_REMEMBERED = 100

_TAKING_PART = Participant.objects.filter(character__archived=False).select_related("character")
_LIVE_FIRST = Case(
    When(status=Adventure.Status.RUNNING, then=0), When(status=Adventure.Status.PLANNED, then=1), default=2
)
ADVENTURES = (
    Adventure.objects.select_related("campaign", "place")
    .prefetch_related(Prefetch("participants", _TAKING_PART.order_by("character__search_name", "character")))
    .order_by(_LIVE_FIRST, "-ended", "search_name", "pk")
)
# With the implants' parts, which would otherwise take queries for each character who has any.
PROFILES = CHARACTERS.prefetch_related(totalled_stats(), "stats__fitting__features")
_remembered = Recent[tuple[UUID, UUID, UUID], Member](MOST_REMEMBERED, lambda member: 1)


def visible(viewer: Viewer, rows: QuerySet[Adventure] = ADVENTURES) -> QuerySet[Adventure]:
    return rows.filter(viewer.visible(public=Q(secret=False)), archived=False)


def running(viewer: Viewer, campaign_id: UUID) -> QuerySet[Adventure]:
    return visible(viewer).filter(campaign=campaign_id, status=Adventure.Status.RUNNING)


def living(campaign_id: UUID, rows: QuerySet[Character] = CHARACTERS) -> QuerySet[Character]:
    return party(campaign_id, rows).filter(vitals__dead=False)


def chosen_party(campaign_id: UUID, ids: Collection[UUID] | None) -> QuerySet[Character]:
    """With no `ids`, every living player character."""
    if ids is None:
        return living(campaign_id)
    found = party(campaign_id).filter(pk__in=ids)
    if len(found) < len(set(ids)):
        raise Invalid("One of those is not a player character of this campaign.", field="party")
    return found


def party_of(adventure: Adventure, rows: QuerySet[Character] = CHARACTERS) -> QuerySet[Character]:
    """Those of its party who can still go."""
    return living(adventure.campaign_id, rows).filter(pk__in=adventure.participants.values("character"))


def members(characters: QuerySet[Character]) -> list[Member]:
    """A worker remembers each until they or their campaign change. A version never repeats, so none goes stale."""
    keys: dict[UUID, Any] = {row[0]: row for row in characters.values_list("pk", "version", "campaign__version")}
    known = {pk: member for pk, key in keys.items() if (member := _remembered.get(key))}
    for each in PROFILES.filter(pk__in=keys.keys() - known.keys()):
        known[each.pk] = _remembered[keys[each.pk]] = Member(each.pk, each.name, bests_of(profile_of(each)))
    return [known[pk] for pk in keys if pk in known]


def recruits(adventure: Adventure) -> list[Character]:
    """Those whom it would give In For Life: it is their first black op, and they lack the trait."""
    if not adventure.is_black_op:
        return []
    veterans = Participant.objects.filter(adventure__campaign=adventure.campaign_id, sworn=True).values("character")
    newcomers = party_of(adventure, PROFILES).exclude(pk__in=veterans)
    return [each for each in newcomers if not profile_of(each).has(IN_FOR_LIFE)]


def attached(scope: Scope, adventure: Adventure) -> list[Found]:
    found = follow(scope, adventure.attachments.values_list("target", flat=True)).values()
    order = list(KINDS)
    return sorted(found, key=lambda each: (order.index(each.kind.key), each.name.casefold(), each.id))


def npcs_among(campaign_id: UUID, things: Iterable[Found]) -> QuerySet[Character]:
    ids = [each.id for each in things if each.kind.key == "character"]
    return CHARACTERS.filter(campaign=campaign_id, kind=Character.Kind.NPC, pk__in=ids, vitals__dead=False)


def attachable(scope: Scope, query: str, taken: Collection[str]) -> list[Found]:
    """The campaign's own records that answer a search, but for those at the addresses `taken`."""
    groups = search(scope, query, most=FOUND_OF_A_KIND + len(taken))
    own = (
        [hit for hit in group.hits if hit.address not in taken] for group in groups if isinstance(group.kind, Stored)
    )
    return [hit for hits in own for hit in hits[:FOUND_OF_A_KIND]]
