from django.db.models import Q, QuerySet

from campaigns.maps.models import Pin
from core.access.check import Viewer

PINS = Pin.objects.select_related("planet__system__campaign").order_by("search_name", "pk")


def visible_pins(viewer: Viewer) -> QuerySet[Pin]:
    shared = Q(secret=False, planet__system__secret=False)
    shown = viewer.visible(campaign="planet__system__campaign", public=shared)
    return PINS.filter(shown, archived=False, planet__archived=False, planet__system__archived=False)
