from uuid import UUID

import django_filters
from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.maps import inputs, selectors
from campaigns.maps.atlas import atlas_of
from campaigns.maps.models import Pin
from campaigns.maps.outputs import PinOutput, PlanetMapOutput
from campaigns.maps.printing import map_pdf, sheet_with_maps
from campaigns.maps.services import pins, surface
from campaigns.worlds import api as worlds
from campaigns.worlds.inputs import SystemSheetInput
from campaigns.worlds.selectors import PLANETS
from core.web.api import Api, Resource, command, verb
from core.web.filters import NamedFilters, Ordering
from core.web.outputs import PDF


class MapApi(Api):
    """The map of a solid planet, by the planet's id. Every such planet has one."""

    queryset = PLANETS
    serializer_class = PlanetMapOutput
    lookup_url_kwarg = "planet_id"

    def retrieve(self, request: Request, planet_id: UUID) -> Response:
        return Response(self.show(PlanetMapOutput, atlas_of(self.viewer, self.get_object())))

    generate = verb("generate", command(surface.generate, inputs.MapSeedInput, PlanetMapOutput))
    paint = verb("paint", command(surface.paint, inputs.StrokeInput, PlanetMapOutput))
    clear = verb("clear", command(surface.clear, gives=PlanetMapOutput))
    label = verb("label", command(surface.label, inputs.CellLabelInput, PlanetMapOutput))

    @extend_schema(parameters=[SystemSheetInput], responses=PDF)
    @action(detail=True, filter_backends=())
    def pdf(self, request: Request, planet_id: UUID) -> HttpResponse:
        """The map with its legend and pins, as a PDF."""
        planet = self.viewer.fetch(self.rows, planet_id)
        return map_pdf(self.viewer, planet, **SystemSheetInput.read_form(request.query_params))


class SystemApi(worlds.SystemApi):
    __doc__ = worlds.SystemApi.__doc__

    @extend_schema(parameters=[SystemSheetInput], responses=PDF)
    @action(detail=True, filter_backends=())
    def sheet(self, request: Request, system_id: UUID) -> HttpResponse:
        """The system sheet as a PDF, with the maps of planets that are habitable or have been marked."""
        return sheet_with_maps(self.viewer, system_id, **SystemSheetInput.read_form(request.query_params))


class PinFilters(NamedFilters):
    campaign = django_filters.UUIDFilter("planet__system__campaign")
    planet = django_filters.UUIDFilter("planet")
    ordering = Ordering(name="search_name", cell="cell")


class PinApi(Resource):
    """Places pinned on planets' maps. Players see the shared pins of shared systems."""

    queryset = selectors.PINS
    serializer_class = PinOutput
    filterset_class = PinFilters
    lookup_url_kwarg = "pin_id"

    def get_queryset(self) -> QuerySet[Pin]:
        return selectors.visible_pins(self.viewer)

    create = command(pins.place, inputs.NewPinInput, PinOutput, status=201)
    partial_update = command(pins.edit, inputs.PinEditInput, PinOutput)
    destroy = command(pins.remove, status=204)


ROUTES: dict[str, type[Api]] = {**worlds.ROUTES, "systems": SystemApi, "maps": MapApi, "pins": PinApi}
