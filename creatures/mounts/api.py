from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request

from characters.sheet.inputs import PrintInput
from core.web.api import Resource, command
from core.web.filters import NamedFilters
from core.web.outputs import PDF
from creatures.mounts import inputs, selectors, services
from creatures.mounts.models import Platoon
from creatures.mounts.outputs import PlatoonOutput
from creatures.mounts.pdf import platoon_record


class PlatoonApi(Resource):
    """Beast-mounted and K9 infantry, with their Total Warfare figures. Players see their own and the revealed."""

    queryset = selectors.PLATOONS
    serializer_class = PlatoonOutput
    filterset_class = NamedFilters
    lookup_url_kwarg = "platoon_id"

    create = command(services.create, inputs.NewPlatoonInput, PlatoonOutput, status=201)
    partial_update = command(services.edit, inputs.PlatoonEditInput, PlatoonOutput)
    destroy = command(services.archive, status=204)

    def get_queryset(self) -> QuerySet[Platoon]:
        return selectors.visible(self.viewer)

    @extend_schema(parameters=[PrintInput], responses=PDF)
    @action(detail=True, url_path="record")
    def printed(self, request: Request, platoon_id: UUID) -> HttpResponse:
        return platoon_record(self.get_object(), **PrintInput.read_form(request.query_params))
