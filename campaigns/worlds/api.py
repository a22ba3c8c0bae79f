from typing import Any

import django_filters
from django.db.models import QuerySet

from campaigns.worlds import inputs, selectors
from campaigns.worlds.models import Planet, System
from campaigns.worlds.outputs import PlanetOutput, SystemOutput
from campaigns.worlds.rules.kinds import Body
from campaigns.worlds.services import planets, systems
from core.records import choices
from core.web.api import Api, Resource, command, verb
from core.web.filters import NamedFilters, Ordering


class SystemFilters(NamedFilters):
    archived = django_filters.BooleanFilter(method="keep", help_text="Lists those that a GM has deleted instead.")

    def keep(self, rows: QuerySet[System], *_: Any) -> QuerySet[System]:
        return rows

    def filter_queryset(self, queryset: QuerySet[System]) -> Any:
        seen = selectors.deleted_systems if self.form.cleaned_data.get("archived") else selectors.visible_systems
        return super().filter_queryset(queryset & seen(self.viewer))


class SystemApi(Resource):
    """Star systems. Players see those that a GM has shared."""

    queryset = selectors.CHARTED
    serializer_class = SystemOutput
    filterset_class = SystemFilters
    lookup_url_kwarg = "system_id"

    create = command(systems.roll_system, inputs.NewSystemInput, SystemOutput, status=201)
    partial_update = command(systems.edit, inputs.SystemEditInput, SystemOutput)
    destroy = command(systems.archive, status=204)
    restore = verb("restore", command(systems.restore, gives=SystemOutput))
    example = verb(
        "example", command(systems.add_example, inputs.ExampleSystemInput, SystemOutput, status=201), detail=False
    )
    roll = verb("roll", command(systems.roll_again, inputs.SystemRollInput, SystemOutput))
    lock = verb("lock", command(systems.lock, inputs.SystemLockInput, SystemOutput))
    make_habitable = verb("make_habitable", command(systems.make_habitable, gives=SystemOutput))


class PlanetFilters(NamedFilters):
    campaign = django_filters.UUIDFilter("system__campaign")
    system = django_filters.UUIDFilter("system")
    place = django_filters.UUIDFilter("place")
    body = django_filters.ChoiceFilter(choices=choices(Body))
    detailed = django_filters.BooleanFilter("place", lookup_expr="isnull", exclude=True)
    ordering = Ordering(name="search_name", slot="slot")


class PlanetApi(Resource):
    """Whatever is in each orbital slot of a system."""

    queryset = selectors.PLANETS
    serializer_class = PlanetOutput
    filterset_class = PlanetFilters
    lookup_url_kwarg = "planet_id"

    def get_queryset(self) -> QuerySet[Planet]:
        return selectors.visible_planets(self.viewer)

    partial_update = command(planets.edit, inputs.PlanetEditInput, PlanetOutput)
    roll = verb("roll", command(planets.roll_again, inputs.PlanetRollInput, PlanetOutput))
    lock = verb("lock", command(planets.lock, inputs.PlanetLockInput, PlanetOutput))
    make_habitable = verb("make_habitable", command(planets.make_habitable, gives=PlanetOutput))


ROUTES: dict[str, type[Api]] = {"systems": SystemApi, "planets": PlanetApi}
