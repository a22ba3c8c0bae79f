from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request

from characters.gear.api import PartFilters
from characters.identity.selectors import playable_parts
from characters.sheet.inputs import PrintInput
from characters.suits import inputs, outputs
from characters.suits.outputs import SuitOutput
from characters.suits.pdf import suit_pdf
from characters.suits.rules.patterns import FITTINGS, PATTERNS
from characters.suits.selectors import SUIT_FITTINGS, SUITS, SUITS_AT_HAND
from characters.suits.services import fitting, owning, repairing
from core.files.pdf import PAPERS
from core.web.api import Api, Resource, command, verb
from core.web.book import BookApi
from core.web.filters import Ordering, Search


class SuitFilters(PartFilters):
    search = Search("vehicle__search_name")
    ordering = Ordering(name="vehicle__search_name")


class SuitFittingFilters(PartFilters):
    search = Search("suit__vehicle__search_name")
    ordering = Ordering(name="name")


class SuitApi(Resource):
    """Battle armor, slot by slot. Each belongs to a vehicle, and goes when that is given up."""

    queryset = SUITS
    serializer_class = SuitOutput
    lookup_url_kwarg = "suit_id"
    filterset_class = SuitFilters
    reading_actions = ("odds",)

    def get_queryset(self) -> QuerySet[Any]:
        return SUITS_AT_HAND.filter(playable_parts(self.viewer))

    create = command(owning.add, inputs.NewSuitInput, SuitOutput, status=201)
    partial_update = command(owning.edit, inputs.EditSuitInput, SuitOutput)
    wear = verb("wear", command(owning.wear, inputs.WearSuitInput, SuitOutput))
    rearm = verb("rearm", command(owning.rearm, gives=SuitOutput))
    fit = verb("fit", command(fitting.fit, inputs.FitSuitInput, SuitOutput, status=201))
    odds = verb("odds", command(repairing.odds, inputs.SuitJobInput, outputs.SuitPlanOutput))
    repair = verb("repair", command(repairing.repair, inputs.RepairSuitInput, outputs.SuitWorkOutput, status=201))
    mark = verb("mark", command(repairing.mark, inputs.MarkSlotInput, SuitOutput))
    restore = verb("restore", command(repairing.restore, gives=SuitOutput))

    @extend_schema(
        parameters=[OpenApiParameter("paper", str, enum=list(PAPERS))],
        responses={(200, "application/pdf"): OpenApiTypes.BINARY},
    )
    @action(detail=True)
    def pdf(self, request: Request, suit_id: UUID) -> HttpResponse:
        """The suit's record sheet, with its slots."""
        return suit_pdf(self.get_object(), **PrintInput.read_form(request.query_params))


class SuitFittingApi(Resource):
    """What fills the open slots of suits. Add one with a suit's `fit`. A search goes by the suit's name."""

    queryset = SUIT_FITTINGS
    serializer_class = outputs.StoredFittingOutput
    lookup_url_kwarg = "suit_fitting_id"
    filterset_class = SuitFittingFilters

    def get_queryset(self) -> QuerySet[Any]:
        return self.rows.filter(suit__in=SUITS_AT_HAND.filter(playable_parts(self.viewer)))

    partial_update = command(fitting.move, inputs.MoveFittingInput, SuitOutput)
    destroy = command(fitting.remove, status=204)


ROUTES: dict[str, type[Api]] = {
    "suits": SuitApi,
    "suit-fittings": SuitFittingApi,
    "book/suits": BookApi.of(PATTERNS, outputs.SuitPatternOutput),
    "book/suit-fittings": BookApi.of(FITTINGS, outputs.StockFittingOutput),
}
