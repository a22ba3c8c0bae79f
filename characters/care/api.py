from uuid import UUID

import django_filters
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from characters.care import inputs, outputs, selectors
from characters.care.services import injuries, items, rest, treatments
from characters.health.models import Injury
from characters.health.rules.ailments import AILMENTS
from characters.health.services import set_condition
from characters.identity.selectors import CHARACTERS, playable_parts
from core.web.api import Api, Resource, command, verb
from core.web.book import BookApi
from core.web.filters import Filters, Ordering, Search
from core.web.outputs import CheckOutput


class InjuryFilters(Filters):
    search = Search("key")
    campaign = django_filters.UUIDFilter("character__campaign")
    character = django_filters.UUIDFilter("character")
    ordering = Ordering(at="at", points="points")


class InjuryApi(Resource):
    """Wounds, passing effects, illnesses and doses."""

    queryset = selectors.INJURIES
    serializer_class = outputs.StoredInjuryOutput
    filterset_class = InjuryFilters
    lookup_url_kwarg = "injury_id"

    def get_queryset(self) -> QuerySet[Injury]:
        return self.rows.filter(playable_parts(self.viewer))

    create = command(injuries.add, inputs.InjuryInput, outputs.StoredInjuryOutput, status=201)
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
