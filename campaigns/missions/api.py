import django_filters
from django.db.models import QuerySet
from django.http import QueryDict
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.missions import inputs, outputs, selectors
from campaigns.missions.drafts import draft_of
from campaigns.missions.models import Match, Mission, Objective, Track
from campaigns.missions.services import bidding, nights, pairing, results, tracks
from campaigns.missions.table import Table
from core.errors import Conflict
from core.web.api import Api, Resource, command, verb
from core.web.filters import Filters, NamedFilters, Ordering, Search


class TrackApi(Resource):
    """The league's scenarios, with their costs and objectives."""

    queryset = selectors.TRACKS
    serializer_class = outputs.LeagueTrackOutput
    filterset_class = NamedFilters
    lookup_url_kwarg = "track_id"

    def get_queryset(self) -> QuerySet[Track]:
        return self.rows.filter(selectors.seen(self.viewer))

    create = command(tracks.define, inputs.NewTrackInput, outputs.LeagueTrackOutput, status=201)
    partial_update = command(tracks.edit, inputs.TrackEditInput, outputs.LeagueTrackOutput)
    destroy = command(tracks.archive, status=204)


class ObjectiveFilters(NamedFilters):
    campaign = django_filters.UUIDFilter("track__campaign")
    track = django_filters.UUIDFilter("track")


class ObjectiveApi(Resource):
    """What a track asks for, and what that pays."""

    queryset = selectors.OBJECTIVES
    serializer_class = outputs.TrackObjectiveOutput
    filterset_class = ObjectiveFilters
    lookup_url_kwarg = "objective_id"

    def get_queryset(self) -> QuerySet[Objective]:
        return self.rows.filter(selectors.seen(self.viewer, "track__"), archived=False).order_by("track", "number")

    create = command(tracks.add_objective, inputs.NewObjectiveInput, outputs.TrackObjectiveOutput, status=201)
    partial_update = command(tracks.edit_objective, inputs.ObjectiveEditInput, outputs.TrackObjectiveOutput)
    destroy = command(tracks.remove_objective, status=204)


class MissionFilters(NamedFilters):
    over = django_filters.BooleanFilter("over")
    ordering = Ordering(name="search_name", number="number")


class MissionApi(Resource):
    """Game nights, each on one track."""

    queryset = selectors.MISSIONS
    serializer_class = outputs.GameNightOutput
    filterset_class = MissionFilters
    lookup_url_kwarg = "mission_id"

    def get_queryset(self) -> QuerySet[Mission]:
        return self.rows.filter(selectors.seen(self.viewer))

    create = command(nights.call, inputs.NewMissionInput, outputs.GameNightOutput, status=201)
    partial_update = command(nights.edit, inputs.MissionEditInput, outputs.GameNightOutput)
    destroy = command(nights.cancel, status=204)
    attend = verb("attend", command(nights.attend, inputs.AttendanceInput, outputs.GameNightOutput))
    pair = verb("pair", command(pairing.pair, inputs.PairingInput, outputs.GameNightOutput))


class MatchFilters(Filters):
    search = Search("mission__search_name")
    campaign = django_filters.UUIDFilter("mission__campaign")
    mission = django_filters.UUIDFilter("mission")
    trinary = django_filters.UUIDFilter("seats__trinary")
    ordering = Ordering(mission="mission__number", number="number")


class MatchApi(Resource):
    """A mission's tables, with their bids and results."""

    queryset = selectors.MATCHES
    serializer_class = outputs.LeagueMatchOutput
    filterset_class = MatchFilters
    lookup_url_kwarg = "match_id"

    def get_queryset(self) -> QuerySet[Match]:
        return self.rows.filter(selectors.seen(self.viewer, "mission__")).order_by("mission", "number")

    create = command(pairing.seat, inputs.NewMatchInput, outputs.LeagueMatchOutput, status=201)
    destroy = command(pairing.break_up, status=204)
    agree = verb("agree", command(bidding.agree, inputs.WithholdingInput, outputs.LeagueMatchOutput))
    toss = verb("toss", command(bidding.toss, inputs.FirstBidderInput, outputs.LeagueMatchOutput))
    bid = verb("bid", command(bidding.bid, inputs.MatchBidInput, outputs.LeagueMatchOutput))
    concede = verb("concede", command(bidding.concede, inputs.BiddingTurnInput, outputs.LeagueMatchOutput))
    recall = verb("recall", command(bidding.recall, inputs.RecallBidInput, outputs.LeagueMatchOutput))
    result = verb("result", command(results.record, inputs.MatchResultInput, outputs.LeagueMatchOutput))

    @extend_schema(responses=outputs.BiddingOptionsOutput)
    @action(detail=True, url_path="options")
    def biddable(self, request: Request, **_: object) -> Response:
        """What the force whose turn it is has left to bid."""
        table = Table(self.get_object())
        if table.turn is None:
            raise Conflict("It is nobody's turn to bid.")
        return Response(self.show(outputs.BiddingOptionsOutput, draft_of(table, table.turn, QueryDict())))


ROUTES: dict[str, type[Api]] = {
    "tracks": TrackApi,
    "objectives": ObjectiveApi,
    "missions": MissionApi,
    "matches": MatchApi,
}
