from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from characters.care import inputs, outputs, selectors
from characters.care.services import injuries, items, rest, treatments
from characters.health.rules.ailments import AILMENTS
from characters.health.services import set_condition
from characters.identity.selectors import CHARACTERS
from characters.sheet.outputs import InjuryOutput
from core.web.api import Api, command, verb
from core.web.book import BookApi
from core.web.outputs import CheckOutput


class InjuryApi(Api):
    """A character's injuries are listed on their sheet, and under `health/`."""

    queryset = selectors.INJURIES
    lookup_url_kwarg = "injury_id"

    create = command(injuries.add, inputs.InjuryInput, InjuryOutput, status=201)
    destroy = command(injuries.remove, status=204)


class TreatmentApi(Api):
    queryset = CHARACTERS
    serializer_class = outputs.TreatedOutput
    reading_actions = ("odds",)

    create = command(treatments.treat, inputs.TreatmentInput, outputs.TreatedOutput, status=201)
    odds = verb("odds", command(treatments.odds, inputs.TreatmentOddsInput, CheckOutput), detail=False)


class RestApi(Api):
    queryset = CHARACTERS

    create = command(rest.rest_party, inputs.PartyRestInput, outputs.PartyRestOutput, status=201)


ROUTES: dict[str, type[Api]] = {
    "injuries": InjuryApi,
    "treatments": TreatmentApi,
    "rests": RestApi,
    "book/injuries": BookApi.of(AILMENTS, outputs.AilmentOutput),
}


class CareRoutes(Api):
    @extend_schema(responses=outputs.ChartOutput)
    @action(detail=True)
    def health(self, request: Request, character_id: UUID) -> Response:
        """Injuries with what each does and needs, healing rates, and the medical items at hand."""
        return Response(self.show(outputs.ChartOutput, selectors.read_chart(self.viewer, character_id)))

    rest_days = verb("rest_days", command(rest.rest_days, inputs.RestDaysInput, outputs.RestedOutput, status=201))
    use_item = verb("use_item", command(items.use, inputs.UseItemInput, outputs.UsedOutput, status=201))
    handedness = verb("handedness", command(set_condition, inputs.HandednessInput), method="patch")
