from functools import cached_property
from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from campaigns.missions import selectors
from campaigns.missions.models import Bid, Match, Mission, Objective
from campaigns.missions.table import Table, offer_of
from core.web.outputs import Output, strings

SECRET = "Null for players until the mission is over."


class TrackObjectiveOutput(Output):
    id = serializers.UUIDField()
    track = serializers.UUIDField(source="track_id")
    name = serializers.CharField()
    reward = serializers.IntegerField()
    victory_points = serializers.SerializerMethodField(help_text=SECRET)

    @cached_property
    def _revealed(self) -> set[UUID]:
        return selectors.revealed_tracks(self.viewer)

    def get_victory_points(self, objective: Objective) -> int | None:
        known = self.viewer.runs(objective.track.campaign_id) or objective.track_id in self._revealed
        return objective.victory_points if known else None


class LeagueTrackOutput(Output):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id")
    name = serializers.CharField()
    cost = serializers.IntegerField()
    briefing = serializers.CharField()
    objectives = TrackObjectiveOutput(source="aims", many=True)


class MatchSeatOutput(Output):
    trinary = serializers.UUIDField(source="trinary_id")
    name = serializers.CharField(source="trinary.name")
    allows_withholding = serializers.BooleanField()
    logistics = serializers.IntegerField(allow_null=True, help_text="The bonus that was paid with the result.")


class MatchBidOutput(Output):
    number = serializers.IntegerField()
    trinary = serializers.UUIDField(source="trinary_id")
    concedes = serializers.BooleanField()
    points = serializers.SerializerMethodField()
    withheld = serializers.SerializerMethodField()

    def get_points(self, bid: Bid) -> list[str]:
        return [str(place) for place in sorted(offer_of(bid).kept)]

    def get_withheld(self, bid: Bid) -> list[str]:
        return [str(place) for place in sorted(offer_of(bid).withheld)]


class MatchResultOutput(Output):
    objectives = strings(help_text="The names of those that were met.")
    reward = serializers.IntegerField()
    victory_points = serializers.IntegerField(allow_null=True, help_text=SECRET)
    margin = serializers.IntegerField()


class LeagueMatchOutput(Output):
    id = serializers.UUIDField(source="match.id")
    mission = serializers.UUIDField(source="match.mission_id")
    number = serializers.IntegerField(source="match.number")
    stage = serializers.CharField(help_text="One of: toss, bidding, battle, done.")
    seats = MatchSeatOutput(many=True)
    may_withhold = serializers.BooleanField()
    die = serializers.IntegerField(source="match.die", allow_null=True)
    turn = serializers.UUIDField(source="turn.trinary_id", allow_null=True)
    next_number = serializers.IntegerField()
    bids = MatchBidOutput(many=True)
    winner = serializers.UUIDField(source="match.winner_id", allow_null=True)
    recalled = serializers.BooleanField(source="match.recalled")
    result = serializers.SerializerMethodField()

    def to_representation(self, match: Match) -> dict[str, Any]:
        return super().to_representation(Table(match))

    @extend_schema_field(MatchResultOutput(allow_null=True))
    def get_result(self, table: Table) -> dict[str, Any] | None:
        mission, result = table.match.mission, selectors.result_of(table.match)
        if result is None:
            return None
        return {
            "objectives": [each.name for each in result.achievements.all()],
            "reward": result.reward,
            "victory_points": result.victory_points if mission.over or self.viewer.runs(mission.campaign_id) else None,
            "margin": result.margin,
        }


class GameNightOutput(Output):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id")
    name = serializers.CharField()
    number = serializers.IntegerField()
    night = serializers.DateField(allow_null=True)
    track = LeagueTrackOutput()
    coming = serializers.SerializerMethodField()
    waiting = serializers.SerializerMethodField(help_text="Those who are coming and have no table.")
    matches = LeagueMatchOutput(many=True)
    over = serializers.BooleanField()
    chooser = serializers.UUIDField(source="chooser_id", allow_null=True, help_text="The force that picks the next.")

    def get_coming(self, mission: Mission) -> list[UUID]:
        return [row.trinary_id for row in mission.attendances.all()]

    def get_waiting(self, mission: Mission) -> list[UUID]:
        return [trinary.pk for trinary in selectors.waiting(mission)]


class BiddablePointOutput(Output):
    place = serializers.CharField()
    name = serializers.CharField(source="point.name")
    avatar = serializers.BooleanField(source="point.has_avatar")
    carries_ammunition = serializers.BooleanField(source="point.armed")
    withheld = serializers.BooleanField()
    can_go_next = serializers.BooleanField(source="toggle", help_text="Whether it can be bid away by itself.")


class BiddingOptionsOutput(Output):
    """What the force whose turn it is has left."""

    to_beat = serializers.CharField(source="position.to_beat", allow_null=True)
    can_undercut = serializers.BooleanField(source="position.can_undercut")
    points = BiddablePointOutput(source="rows", many=True)
