"""A campaign's deck. Until it is changed or dealt from, it is the starter deck and has no rows."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from combat.cards.models import Card
from combat.cards.rules.faces import FIELDS, STARTER, Face
from combat.designs.rules.blueprint import Kind
from core.access.check import EVERYTHING, Viewer
from core.records import with_search_name

CARDS = Card.objects.order_by("search_name", "pk")


def visible(viewer: Viewer) -> QuerySet[Card]:
    return CARDS.filter(viewer.visible(public=EVERYTHING), archived=False)


def columns(face: Face) -> dict[str, Any]:
    plain = {name: getattr(face, name) for name in FIELDS if name != "units"}
    units = {f"on_{kind}": kind in face.units for kind in Kind}
    return with_search_name(plain | units | {"moment": face.moment or ""})


def starter(campaign_id: UUID) -> list[Card]:
    cards = (Card(campaign_id=campaign_id, **columns(face)) for face in STARTER)
    return sorted(cards, key=lambda card: card.search_name)


def stored(campaign_id: UUID) -> list[Card]:
    """With those that were removed."""
    return list(CARDS.filter(campaign=campaign_id))


def deck_of(campaign_id: UUID) -> list[Card]:
    return [card for card in stored(campaign_id) or starter(campaign_id) if not card.archived]
