from uuid import UUID

from django.http import HttpResponse
from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.league_records import inputs, services
from campaigns.league_records.chests import CHESTS, read_chest
from campaigns.league_records.outputs import LeagueStandingsOutput, WarchestOutput
from campaigns.league_records.roster import roster_pdf
from campaigns.league_records.standings import standings_of
from campaigns.trinaries.selectors import FORCES, force_of
from core.access.models import Campaign
from core.ledger.api import LedgerApi
from core.ledger.inputs import ListQuery, ReverseInput
from core.ledger.ledgers import Ledger
from core.ledger.outputs import LedgerLineOutput, StatementLineOutput
from core.web.api import Api, also, command, verb

TRINARY = "trinaries/<uuid:trinary_id>"


class ForceRecordsApi(LedgerApi):
    queryset = CHESTS
    serializer_class = WarchestOutput
    lookup_url_kwarg = "trinary_id"

    def get_ledger(self) -> Ledger:
        return read_chest(self.viewer, self.pk).ledger

    @action(detail=True)
    def warchest(self, request: Request, trinary_id: UUID) -> Response:
        """For the force's player and the GMs, or for everyone under the house rule `open_warchests`."""
        return Response(self.show(WarchestOutput, read_chest(self.viewer, trinary_id)))

    @extend_schema(parameters=[ListQuery], responses=StatementLineOutput(many=True))
    @action(detail=True)
    def ledger(self, request: Request, trinary_id: UUID) -> Response:
        """Every Warchest Point in and out, newest first."""
        return self.list_lines()

    @extend_schema(parameters=[inputs.RosterPaperInput], responses={(200, "application/pdf"): OpenApiTypes.BINARY})
    def roster_pdf(self, request: Request, trinary_id: UUID) -> HttpResponse:
        """For printing: the Avatar, and each unit with its crew and Condition."""
        return roster_pdf(force_of(self.viewer.fetch(FORCES, trinary_id)), request.query_params)

    adjust = also(
        ledger, "post", "adjust", command(services.adjust, inputs.WarchestAdjustmentInput, LedgerLineOutput, status=201)
    )
    reverse_line = verb("reverse_line", command(services.reverse_line, ReverseInput, LedgerLineOutput, status=201))


class StandingsApi(Api):
    queryset = Campaign.objects.all()
    serializer_class = LeagueStandingsOutput
    lookup_url_kwarg = "campaign_id"
    filter_backends = ()

    @action(detail=True)
    def standings(self, request: Request, campaign_id: UUID) -> Response:
        """The Clan league's Victory Points by force and mission, and who picks the next mission."""
        return Response(self.show(LeagueStandingsOutput, standings_of(self.viewer.campaign(campaign_id).pk)))


FILES = [
    *ForceRecordsApi.files(TRINARY),
    path(f"{TRINARY}/roster.pdf", ForceRecordsApi.as_view({"get": "roster_pdf"}, detail=True)),
]
