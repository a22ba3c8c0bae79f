import re
from typing import Any

from rest_framework import serializers

from campaigns.missions.rules.bids import Offer, Place
from campaigns.missions.rules.tables import LARGEST_TABLE
from campaigns.missions.services.tracks import MOST_OBJECTIVES
from core.web import fields
from core.web.inputs import Data, Input

MOST_POINTS = 100_000
MOST_PLACES = 30
MOST_TURNS = 1_000
WIDEST_MARGIN = 1_000


class PointPlace(serializers.CharField):
    def to_internal_value(self, data: Any) -> Any:
        found = re.fullmatch(r"([1-9])\.([1-9])", super().to_internal_value(data))
        if not found:
            raise serializers.ValidationError("Name a Point by its Star and its number, such as “2.4”.")
        return Place(int(found[1]), int(found[2]))


def _places(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=PointPlace(), max_length=MOST_PLACES, **options)


class ObjectiveEditInput(Input):
    name = fields.Line(required=False)
    reward = fields.Whole(0, MOST_POINTS, required=False, help_text="In Warchest points.")
    victory_points = fields.Whole(0, MOST_POINTS, required=False)


class TrackObjectiveInput(ObjectiveEditInput):
    name = fields.Line()


class NewObjectiveInput(TrackObjectiveInput):
    track = serializers.UUIDField(source="track_id")


class TrackEditInput(Input):
    name = fields.Line(required=False)
    cost = fields.Whole(0, MOST_POINTS, required=False)
    briefing = fields.Text()


class NewTrackInput(TrackEditInput):
    campaign = serializers.UUIDField(source="campaign_id")
    name = fields.Line()
    cost = fields.Whole(0, MOST_POINTS, help_text="In Warchest points.")
    objectives: Any = serializers.ListSerializer(
        child=TrackObjectiveInput(), required=False, max_length=MOST_OBJECTIVES
    )


class GameNightInput(Input):
    name = fields.Line(required=False)
    night = fields.Day(required=False, allow_null=True, help_text="The real date of the game.")


class NewMissionInput(GameNightInput):
    campaign = serializers.UUIDField(source="campaign_id")
    track = serializers.UUIDField(source="track_id")


class MissionEditInput(GameNightInput):
    track = serializers.UUIDField(source="track_id", required=False)
    chooser = serializers.UUIDField(source="chooser_id", required=False, help_text="The force that picks the next.")


class AttendanceInput(Input):
    trinary = serializers.UUIDField(source="trinary_id")
    coming = serializers.BooleanField(required=False)


class PairingInput(Input):
    afresh = serializers.BooleanField(required=False, help_text="Also draw again every table that has no bid yet.")


class NewMatchInput(Input):
    mission = serializers.UUIDField(source="mission_id")
    trinaries = serializers.ListField(child=serializers.UUIDField(), min_length=1, max_length=LARGEST_TABLE)


class WithholdingInput(Input):
    trinary = serializers.UUIDField(source="trinary_id")
    withholding = serializers.BooleanField()


class FirstBidderInput(Input):
    dice = fields.Dice(["first"])


class BiddingTurnInput(Input):
    trinary = serializers.UUIDField(source="trinary_id", required=False, help_text="Refused unless it is its turn.")
    number = fields.Whole(1, MOST_TURNS, required=False, help_text="The match's `next_number`, if it must still be so.")


class RecallBidInput(Input):
    overspend = serializers.BooleanField(required=False, help_text="As GM, let the Warchest go below 0.")


class MatchBidInput(BiddingTurnInput, RecallBidInput):
    points = _places(help_text="Those that are kept, such as `2.4` for Star 2, Point 4.")
    withheld = _places(required=False, help_text="Those of them that go without ammunition.")


class BidDraftInput(Input):
    """A bid in the making, which the page keeps in its address."""

    turn = fields.Whole(1, MOST_TURNS)
    keep = _places()
    dry = _places(required=False)

    def validate(self, attrs: Data) -> Data:
        return {"turn": attrs["turn"], "offer": Offer(frozenset(attrs["keep"]), frozenset(attrs.get("dry", ())))}


class MatchResultInput(Input):
    objectives = serializers.ListField(
        child=serializers.UUIDField(), max_length=MOST_OBJECTIVES, required=False, help_text="Those that were met."
    )
    margin = fields.Whole(
        -WIDEST_MARGIN, WIDEST_MARGIN, required=False, help_text="Of victory, or below 0 of defeat. It settles ties."
    )
