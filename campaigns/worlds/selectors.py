from collections.abc import Iterable
from uuid import UUID

from django.db.models import ManyToOneRel, Prefetch, Q, QuerySet

from campaigns.worlds.models import Planet, System
from core.access.check import Viewer
from core.places.models import Place

SYSTEMS = System.objects.select_related("campaign").order_by("search_name", "pk")
PLANETS = Planet.objects.select_related("system__campaign", "place").order_by("system__search_name", "system", "slot")
CHARTED = SYSTEMS.prefetch_related(
    Prefetch("planets", Planet.objects.filter(archived=False).select_related("place").order_by("slot"))
)


def visible_systems(viewer: Viewer) -> QuerySet[System]:
    return SYSTEMS.filter(viewer.visible(public=Q(secret=False)), archived=False)


def deleted_systems(viewer: Viewer) -> QuerySet[System]:
    return SYSTEMS.filter(viewer.visible(), archived=True)


def visible_planets(viewer: Viewer) -> QuerySet[Planet]:
    shown = viewer.visible(campaign="system__campaign", public=Q(system__secret=False))
    return PLANETS.filter(shown, archived=False, system__archived=False)


def in_use(planets: Iterable[Planet]) -> set[UUID]:
    """Those of them that anything in the campaign points to: people, contracts, a map and so on.

    It asks the models, so that a new kind of thing on a world is safe without a line here.
    """
    rows = list(planets)
    found: set[UUID] = set()
    by_own_id = {planet.pk: planet.pk for planet in rows}
    by_place = {planet.place_id: planet.pk for planet in rows if planet.place_id}
    for model, owners in ((Planet, by_own_id), (Place, by_place)):
        for relation in model._meta.get_fields(include_hidden=True):
            if isinstance(relation, ManyToOneRel) and relation.related_model is not Planet:
                column = relation.field.name
                pointing = relation.field.model._base_manager.filter(Q((f"{column}__in", owners)))
                found.update(owners[pk] for pk in pointing.values_list(column, flat=True))
    return found
