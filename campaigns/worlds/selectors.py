from django.db.models import Q, QuerySet

from campaigns.worlds.models import Planet, System
from core.access.check import Viewer

SYSTEMS = System.objects.select_related("campaign").order_by("search_name", "pk")
PLANETS = Planet.objects.select_related("system__campaign", "place").order_by("system__search_name", "system", "slot")


def visible_systems(viewer: Viewer) -> QuerySet[System]:
    return SYSTEMS.filter(viewer.visible(public=Q(secret=False)), archived=False)


def visible_planets(viewer: Viewer) -> QuerySet[Planet]:
    shown = viewer.visible(campaign="system__campaign", public=Q(system__secret=False))
    return PLANETS.filter(shown, archived=False, system__archived=False)
