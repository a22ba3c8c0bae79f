"""What is on a world, as far as the viewer may know."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from django.urls import reverse

from campaigns.contracts import selectors as contracts
from campaigns.landholds import selectors as landholds
from characters.identity import selectors as characters
from characters.identity.models import Character
from combat.encounters.selectors import visible_encounters
from core.access.check import Viewer
from core.places.models import Place
from creatures.species import selectors as species
from creatures.species.rules import BY_ID

MOST_OF_A_KIND = 100


@dataclass(frozen=True, slots=True)
class Present:
    kind: str
    id: UUID
    name: str
    url: str


def contents_of(viewer: Viewer, place: Place) -> list[Present]:
    here = Q(place=place)
    with_the_party = Q(kind=Character.Kind.PC) & (Q(place=None) | Q(place__archived=True)) & Q(campaign__place=place)
    # Where someone is does not show on their public card, but the party knows its own.
    known = viewer.visible(owner="owner", public=Q(kind=Character.Kind.PC))
    return [
        *_named("character", characters.visible(viewer).filter(known, here | with_the_party, extra=False)),
        *_named("contract", contracts.CONTRACTS.filter(contracts.seen_contracts(viewer), here)),
        *_named("landhold", landholds.LANDHOLDS.filter(landholds.seen(viewer), here)),
        *_named("encounter", visible_encounters(viewer).filter(here)),
        *_species(viewer, place),
    ]


def _named(kind: str, rows: QuerySet[Any]) -> Iterator[Present]:
    for pk, name in rows.prefetch_related(None).values_list("pk", "name")[:MOST_OF_A_KIND]:
        yield Present(kind, pk, name, reverse(kind, args=[pk]))


def _species(viewer: Viewer, place: Place) -> Iterator[Present]:
    ids = [pk for pk, home in species.homeworlds(place.campaign_id).items() if home == place]
    own = species.visible(viewer).filter(pk__in=ids).prefetch_related(None).values_list("pk", "name")
    for pk, name in (*own, *((pk, BY_ID[pk].name) for pk in ids if pk in BY_ID)):
        yield Present("species", pk, name, reverse("species", args=[place.campaign_id, pk]))
