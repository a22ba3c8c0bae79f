from uuid import UUID

from django.db.models import Q, QuerySet

from core.access.check import Viewer
from core.access.models import Campaign
from core.errors import Invalid
from core.places.models import Place, existing

PLACES = Place.objects.order_by("search_name")
UNKNOWN = "an unknown world"


def visible_places(viewer: Viewer) -> QuerySet[Place]:
    return PLACES.filter(viewer.visible(public=Q(secret=False)), archived=False)


def present_world(campaign: Campaign | None) -> Place | None:
    """Where the party is."""
    return existing(campaign.place) if campaign else None


def chosen_place(viewer: Viewer, campaign_id: UUID | None, place_id: UUID, field: str = "place") -> Place:
    if found := visible_places(viewer).filter(campaign=campaign_id, pk=place_id).first():
        return found
    raise Invalid("There is no such world in this campaign.", field=field)


def open_name(place: Place) -> str:
    """For any text that a player may come to read."""
    return UNKNOWN if place.secret else place.name
