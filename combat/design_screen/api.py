from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request

from characters.sheet.inputs import PrintInput
from combat.design_screen.pdf import design_pdf
from combat.designs import inputs, selectors, services
from combat.designs.filters import DesignFilters
from combat.designs.outputs import DesignOutput, MachineWeaponOutput, StockDesignOutput
from combat.designs.rules.stock import STOCK
from combat.designs.rules.weapons import MACHINE_WEAPONS
from core.files.pdf import PAPERS
from core.web.api import Api, Resource, command, verb
from core.web.book import BookApi
from core.web.outputs import PDF


class DesignApi(Resource):
    """Models of 'Mech, vehicle and squad, each with its three-dice record."""

    queryset = selectors.DESIGNS
    serializer_class = DesignOutput
    filterset_class = DesignFilters
    lookup_url_kwarg = "design_id"

    create = command(services.create, inputs.NewDesignInput, DesignOutput, status=201)
    partial_update = command(services.edit, inputs.DesignEditInput, DesignOutput)
    destroy = command(services.archive, status=204)
    restore = verb("restore", command(services.restore, gives=DesignOutput))
    copy = verb("copy", command(services.copy, inputs.DesignCopyInput, DesignOutput, status=201))
    fit = verb("fit", command(services.fit, inputs.DesignFittingInput, DesignOutput))
    refit = verb("refit", command(services.refit, inputs.DesignRefitInput, DesignOutput))
    identify = verb("identify", command(services.identify, inputs.DesignIdentifyInput, DesignOutput))

    @extend_schema(parameters=[OpenApiParameter("paper", str, enum=list(PAPERS))], responses=PDF)
    @action(detail=True)
    def pdf(self, request: Request, design_id: UUID) -> HttpResponse:
        """A blank record sheet."""
        return design_pdf(self.get_object(), **PrintInput.read_form(request.query_params))


ROUTES: dict[str, type[Api]] = {
    "designs": DesignApi,
    "book/designs": BookApi.of(STOCK, StockDesignOutput),
    "book/machine-weapons": BookApi.of(MACHINE_WEAPONS, MachineWeaponOutput),
}
