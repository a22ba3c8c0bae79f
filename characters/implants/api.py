from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from characters.assets.outputs import AssetsOutput, with_rolls
from characters.implants import inputs
from characters.implants.outputs import ImplantOutput, ImplantQuoteOutput, ImplantTypeOutput
from characters.implants.selectors import IMPLANT_TRAITS, fitted
from characters.implants.services import fitting, using
from characters.stats.rules.implant_book import FEATURES, IMPLANTS
from core.web.api import Api, command, verb
from core.web.book import BookApi


class ImplantApi(Api):
    """One fitted implant, by the id of its trait. The sheet lists them, and `DELETE traits/{id}/` takes one out."""

    queryset = IMPLANT_TRAITS
    lookup_url_kwarg = "stat_id"

    @extend_schema(responses=ImplantOutput)
    def retrieve(self, request: Request, stat_id: UUID) -> Response:
        self.record = stat = self.viewer.fetch_private(IMPLANT_TRAITS, stat_id)
        return Response(self.show(ImplantOutput, fitted(stat)))

    partial_update = command(using.adjust, inputs.AdjustImplantInput, ImplantOutput)
    features = verb("features", command(fitting.enhance, inputs.EnhanceInput, ImplantOutput, status=201))
    refill = verb("refill", command(using.refill, gives=ImplantOutput))
    repair = verb("repair", command(using.repair, inputs.RepairImplantInput, ImplantOutput))
    feedback = verb("feedback", command(using.feed_back, inputs.FeedbackInput, with_rolls(ImplantOutput)))


class ImplantRoutes(Api):
    implants = verb("implants", command(fitting.fit, inputs.ImplantInput, AssetsOutput, status=201))
    implant_quote = verb("implant_quote", command(fitting.quote, inputs.ImplantOrderInput, ImplantQuoteOutput))


ROUTES: dict[str, type[Api]] = {
    "implants": ImplantApi,
    "book/implants": BookApi.of(IMPLANTS, ImplantTypeOutput),
    "book/implant-features": BookApi.of(FEATURES, ImplantTypeOutput),
}
