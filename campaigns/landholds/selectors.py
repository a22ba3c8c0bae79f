from dataclasses import dataclass
from uuid import UUID

from django.db.models import Prefetch, Q, QuerySet

from campaigns.landholds.models import Involvement, Landhold, LandholdEvent, LandholdYear, Retainer
from campaigns.landholds.rules.tenure import Entitlement, entitlement_of
from characters.identity import selectors as characters
from characters.identity.models import Character
from characters.sheet.selectors import sheet_parts
from characters.stats.models import Stat
from characters.stats.selectors import PROFILE_PARTS, profile_of
from core.access.check import Viewer
from core.access.claims import Right
from core.dice.checks import Result
from core.journal.reports import without_terms

UNSEEN = "Someone"

LANDHOLDS = Landhold.objects.select_related("campaign", "holder__vitals", "holder__campaign").order_by(
    "search_name", "pk"
)
_INVOLVED = Involvement.objects.select_related("character__campaign").order_by("character__search_name")
_HOUSEHOLD = Retainer.objects.filter(archived=False).select_related("character__vitals", "character__campaign")
ESTATE_PARTS: list["str | Prefetch[str]"] = [
    Prefetch("years__events__involved", _INVOLVED),
    Prefetch("household", _HOUSEHOLD.order_by("search_name", "pk")),
    *sheet_parts("holder__"),
    *sheet_parts("household__character__"),
]
ESTATES = LANDHOLDS.prefetch_related(Prefetch("years", LandholdYear.objects.select_related("paid_to")), *ESTATE_PARTS)
YEARS = (
    LandholdYear.objects.select_related("landhold__holder", "paid_to")
    .prefetch_related("events")
    .order_by("landhold__search_name", "landhold", "number")
)
EVENTS = (
    LandholdEvent.objects.select_related("year__landhold__holder")
    .prefetch_related(Prefetch("involved", _INVOLVED))
    .order_by("year__ends", "number", "pk")
)
RETAINERS = Retainer.objects.select_related("landhold__holder", "character").order_by("post", "pk")


@dataclass(frozen=True, slots=True)
class Candidate:
    character: Character
    entitlement: Entitlement


def seen(viewer: Viewer, path: str = "", *, archived: bool = False) -> Q:
    """A filter for the landholds that the viewer may see, or with a `path` such as "landhold__" for their parts."""
    owner = None if archived else f"{path}holder__owner"  # the archive is the GMs'
    return viewer.visible(campaign=f"{path}campaign", owner=owner) & Q((f"{path}archived", archived))


def visible_events(viewer: Viewer) -> QuerySet[LandholdEvent]:
    told = Q(secret=False) | Q(year__settled_on__isnull=False) | viewer.visible(campaign="year__landhold__campaign")
    return EVENTS.filter(seen(viewer, "year__landhold__"), told)


def candidates(viewer: Viewer, campaign_id: UUID) -> list[Candidate]:
    """The viewer's living characters who could hold land, and hold none."""
    propertied = Stat.objects.filter(character__campaign=campaign_id, key="property").values("character")
    holders = Landhold.objects.filter(campaign=campaign_id, archived=False).values("holder")
    rows = characters.CHARACTERS.filter(viewer.visible(owner="owner"), pk__in=propertied, archived=False)
    rows = rows.exclude(pk__in=holders).exclude(vitals__dead=True).prefetch_related(*PROFILE_PARTS)
    found = (Candidate(character, entitlement_of(profile_of(character))) for character in rows)
    return [each for each in found if each.entitlement.qualifies]


def people(viewer: Viewer, campaign_id: UUID) -> QuerySet[Character]:
    """Those who could be given land, a post or a part in an event."""
    return characters.visible(viewer).filter(campaign=campaign_id, extra=False, vitals__dead=False)


def person(viewer: Viewer, campaign_id: UUID, character_id: UUID, field: str) -> Character:
    return characters.chosen(people(viewer, campaign_id), character_id, field, "living character")


def name_for(viewer: Viewer, character: Character) -> str:
    return character.name if characters.known(viewer, character) else UNSEEN


def retainer_name(viewer: Viewer, retainer: Retainer) -> str:
    return name_for(viewer, retainer.character) if retainer.character else retainer.name


def known_involved(viewer: Viewer, event: LandholdEvent) -> list[Character]:
    return [row.character for row in event.involved.all() if characters.known(viewer, row.character)]


def public_name(character: Character) -> str:
    """For a text that both the GM and the holder's player read."""
    return character.name if character.claim().public else UNSEEN


def result_for(viewer: Viewer, year: LandholdYear) -> Result | None:
    """An earlier holder's terms are theirs alone."""
    result = year.result
    if result and year.paid_to and viewer.right(year.paid_to, archived=True) < Right.PLAY:
        return without_terms(result)
    return result
