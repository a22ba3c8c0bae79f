from uuid import UUID

import django_filters
from django.db.models import Q, QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.contracts.api import ContractRoutes
from campaigns.contracts.inputs import AcceptInput
from campaigns.contracts.outputs import ContractOutput
from campaigns.hiring import inputs, outputs, selectors
from campaigns.hiring.bargaining import Bargaining
from campaigns.hiring.halls import OWN_HALLS
from campaigns.hiring.models import Hall, Hunt
from campaigns.hiring.rules.book import HALLS
from campaigns.hiring.services import halls, hunts, talks
from campaigns.units.selectors import seen_units
from core.web.api import Api, Resource, also, command, verb
from core.web.book import BookApi
from core.web.filters import Filters, NamedFilters, Ordering, Search


class HallApi(Resource):
    """The hiring halls that a campaign has added, changed or hidden. The rest are in `book/halls/`."""

    queryset = OWN_HALLS
    serializer_class = outputs.HallOutput
    filterset_class = NamedFilters
    lookup_url_kwarg = "hall_id"

    def get_queryset(self) -> QuerySet[Hall]:
        return self.rows.filter(self.viewer.visible(public=Q(hidden=False)), archived=False)

    create = command(halls.set_hall, inputs.NewHallInput, outputs.HallOutput, status=201)
    partial_update = command(halls.edit_hall, inputs.HallInput, outputs.HallOutput)
    destroy = command(halls.drop_hall, status=204)


class HuntFilters(Filters):
    search = Search()
    campaign = django_filters.UUIDFilter("unit__campaign")
    unit = django_filters.UUIDFilter("unit")
    ordering = Ordering(date="date", hall="search_name")


class HuntApi(Resource):
    """Units' searches for work, newest first."""

    queryset = selectors.HUNTS
    serializer_class = outputs.HuntOutput
    filterset_class = HuntFilters
    lookup_url_kwarg = "hunt_id"
    reading_actions = ("odds",)

    def get_queryset(self) -> QuerySet[Hunt]:
        return self.rows.filter(seen_units(self.viewer, "unit__"))

    create = command(hunts.look_for_work, inputs.HuntInput, outputs.HuntOutput, status=201)
    odds = verb("odds", command(hunts.hunt_odds, inputs.HuntOddsInput, outputs.HuntOddsOutput), detail=False)


class ContractApi(ContractRoutes):
    """Offers and contracts, and the talks between the two."""

    reading_actions = (*ContractRoutes.reading_actions, "negotiation_odds")

    @extend_schema(responses=outputs.TalksOutput)
    @action(detail=True)
    def negotiation(self, request: Request, contract_id: UUID) -> Response:
        """The talks so far, and whose turn it is."""
        return Response(self.show(outputs.TalksOutput, Bargaining(self.viewer, self.get_object())))

    set_opponent = also(
        negotiation, "patch", "set_opponent", command(talks.set_opponent, inputs.OpponentInput, outputs.TalksOutput)
    )
    negotiation_odds = verb(
        "negotiation_odds", command(talks.negotiation_odds, inputs.NegotiationOddsInput, outputs.NegotiationOddsOutput)
    )
    negotiate = verb("negotiate", command(talks.negotiate, inputs.NegotiateInput, outputs.TalksOutput))
    end_talks = verb("end_talks", command(talks.end_talks, gives=outputs.TalksOutput))
    accept = verb("accept", command(talks.accept, AcceptInput, ContractOutput))


ROUTES: dict[str, type[Api]] = {
    "contracts": ContractApi,
    "halls": HallApi,
    "hunts": HuntApi,
    "book/halls": BookApi.of(HALLS, outputs.BookHallOutput),
}
