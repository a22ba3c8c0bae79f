from rest_framework import serializers

from core.ledger.outputs import CategoryTotalOutput
from core.web.fields import Money
from core.web.outputs import Output


class LineBalanceOutput(Output):
    number = serializers.IntegerField()
    balance = Money()


class WarchestOutput(Output):
    """In Warchest Points."""

    balance = Money()
    received = Money()
    spent = Money()
    categories = CategoryTotalOutput(source="totals", many=True)
    history = LineBalanceOutput(many=True, help_text="The balance after each of the latest 100 lines.")


class LeagueNameOutput(Output):
    id = serializers.UUIDField()
    name = serializers.CharField()


class PlayedMissionOutput(LeagueNameOutput):
    number = serializers.IntegerField()
    track = serializers.UUIDField(source="track_id")
    chooser = serializers.UUIDField(source="chooser_id", allow_null=True, help_text="The force that did best.")


class LeagueGameOutput(Output):
    won_bid = serializers.BooleanField()
    victory_points = serializers.IntegerField()


class LeagueStandingOutput(Output):
    rank = serializers.IntegerField(help_text="Equal Victory Points share one.")
    trinary = LeagueNameOutput(source="force")
    player = serializers.CharField(source="force.player.username")
    victory_points = serializers.IntegerField()
    played = serializers.IntegerField()
    bids_won = serializers.IntegerField()
    games = serializers.ListField(
        child=LeagueGameOutput(allow_null=True), help_text="One for each of `missions`. Null where it stayed away."
    )


class LeagueStandingsOutput(Output):
    forces = LeagueStandingOutput(many=True)
    missions = PlayedMissionOutput(many=True, help_text="Those that are over, oldest first.")
    under_way = LeagueNameOutput(allow_null=True, help_text="The latest mission, unless it is over.")
    picks_next = LeagueNameOutput(source="chooser", allow_null=True, help_text="Null when it is for no force to pick.")
