from dataclasses import dataclass
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet, prefetch_related_objects

from characters.care.rules.recovery import Rate, rate_of
from characters.care.rules.remedies import Remedy, remedy_for
from characters.care.rules.treatments import Case, cases
from characters.gear.rules.kit import Possession
from characters.health.models import Injury
from characters.health.rules.vitality import Health
from characters.identity.models import Character
from characters.identity.selectors import BEINGS, CHARACTERS, KNOWN_TO_PARTY
from characters.sheet.selectors import sheet_of, sheet_parts
from core.access.check import Viewer

PATIENTS = BEINGS.select_related("vitals").prefetch_related(*sheet_parts())
INJURIES = Injury.objects.select_related("character__campaign")
# Whoever has a `Case` is among these, so nobody else's chart need be worked out to find them.
_HURT = Q(vitals__dead=False) & (
    Q(vitals__damage__gt=0) | Q(vitals__bleeding=True) | Exists(Injury.objects.filter(character=OuterRef("pk")))
)


@dataclass(frozen=True, slots=True)
class Supply:
    held: Possession
    remedy: Remedy

    @property
    def doses(self) -> int:
        return self.held.loaded if self.held.capacity else self.held.quantity


@dataclass(frozen=True, slots=True)
class Chart:
    """What the Health tab shows."""

    character: Character
    health: Health
    supplies: tuple[Supply, ...]

    @property
    def cases(self) -> tuple[Case, ...]:
        return tuple(cases(self.health))

    @property
    def alone(self) -> Rate:
        return rate_of(self.health, under_care=False)

    @property
    def under_care(self) -> Rate:
        return rate_of(self.health, under_care=True)


def chart_of(character: Character) -> Chart:
    sheet = sheet_of(character)
    remedies = ((held, remedy_for(held.item, sheet.health)) for held in sheet.possessions)
    return Chart(character, sheet.health, tuple(Supply(held, remedy) for held, remedy in remedies if remedy))


def charts_of(patients: list[Character]) -> list[Chart]:
    """Loads the parts of all their sheets at once."""
    prefetch_related_objects(patients, *sheet_parts())
    return [chart_of(each) for each in patients]


def read_chart(viewer: Viewer, character_id: UUID) -> Chart:
    return chart_of(viewer.fetch_private(PATIENTS, character_id))


def members(campaign_id: UUID) -> QuerySet[Character]:
    return PATIENTS.filter(campaign=campaign_id, archived=False)


def party(campaign_id: UUID) -> QuerySet[Character]:
    return members(campaign_id).filter(KNOWN_TO_PARTY)


def worst_first(patients: QuerySet[Character]) -> QuerySet[Character]:
    urgency = ("-hurt", "-vitals__bleeding", "-vitals__damage")
    return patients.alias(hurt=_HURT).order_by(*urgency, "search_name", "pk")


def hurt(patients: QuerySet[Character]) -> QuerySet[Character]:
    return worst_first(patients).filter(_HURT)


def possible_medics(viewer: Viewer, patient: Character) -> QuerySet[Character]:
    """Those whom the viewer may act for."""
    return CHARACTERS.filter(viewer.visible(owner="owner"), campaign=patient.campaign, archived=False, extra=False)
