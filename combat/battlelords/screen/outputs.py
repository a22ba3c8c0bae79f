from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from combat.battlelords.fights.models import BattlelordFight
from combat.battlelords.fights.scene import scene_of
from combat.battlelords.screen.roster import row_of, shown_order
from core.web.outputs import ModifierOutput, Output, integers


class FirefightSummaryOutput(Output):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id")
    name = serializers.CharField()
    phase = serializers.CharField(help_text="setup, declaration, action or ended.")
    round = serializers.IntegerField()
    segment = serializers.IntegerField()


class FirefightSeatOutput(Output):
    id = serializers.UUIDField()
    fight = serializers.UUIDField(source="fight_id")
    fighter = serializers.UUIDField(source="fighter_id")
    name = serializers.CharField(source="fighter.name")
    hidden = serializers.BooleanField(source="fighter.hidden")
    unconscious = serializers.BooleanField(source="fighter.unconscious")
    dead = serializers.BooleanField(source="fighter.dead")
    side = serializers.CharField()
    position_m = serializers.IntegerField()
    initiative = serializers.IntegerField(allow_null=True)


class FirefightJoinedOutput(Output):
    seats = FirefightSeatOutput(many=True, source="*")


class FirefightOrderOutput(Output):
    id = serializers.UUIDField()
    type = serializers.CharField()
    text = serializers.CharField()
    target = serializers.UUIDField(allow_null=True)
    segments = integers(help_text="Those of this round in which it acts.")
    last_round = serializers.IntegerField()
    dropped = serializers.BooleanField()


class FirefightPlaceOutput(FirefightSeatOutput):
    declared = serializers.BooleanField(required=False)
    body_points_left = serializers.IntegerField(
        required=False, allow_null=True, help_text="Null for another's fighter."
    )
    orders = FirefightOrderOutput(many=True, required=False)


class FirefightDueOutput(Output):
    seat = serializers.UUIDField()
    order = FirefightOrderOutput()


class FirefightOutput(FirefightSummaryOutput):
    moment = serializers.CharField(required=False)
    seats = serializers.SerializerMethodField(help_text="The lowest initiative first.")
    to_declare = serializers.ListField(child=serializers.UUIDField(), required=False, help_text="In order.")
    due = FirefightDueOutput(many=True, required=False, help_text="What is left of this segment, in order.")

    def to_representation(self, instance: BattlelordFight) -> dict[str, Any]:
        scene = self.scene = scene_of(self.viewer, instance)
        due = [{"seat": each.place.id, "order": shown_order(scene, each.place, each.order)} for each in scene.due]
        return dict(super().to_representation(instance)) | {
            "moment": scene.moment,
            "to_declare": [each.id for each in scene.to_declare],
            "due": FirefightDueOutput(due, many=True).data,
        }

    @extend_schema_field(FirefightPlaceOutput(many=True))
    def get_seats(self, _: BattlelordFight) -> list[dict[str, Any]]:
        seat_output, order_output = FirefightSeatOutput(), FirefightOrderOutput()
        return [
            seat_output.to_representation(row.place.seat)
            | {
                "declared": row.declared,
                "body_points_left": row.body_points_left,
                "orders": [order_output.to_representation(each) for each in row.orders],
            }
            for row in (row_of(self.scene, each) for each in self.scene.in_order)
        ]


class FirefightCheckOutput(Output):
    label: Any = serializers.CharField()
    terms = ModifierOutput(many=True)
    needs = serializers.IntegerField(help_text="The highest d100 that succeeds.")
    chance = serializers.FloatField()
    malfunctions_from = serializers.IntegerField(source="fails_from", allow_null=True)


class FirefightOddsOutput(Output):
    type = serializers.CharField(source="plan.deed")
    target = serializers.UUIDField(source="target.id", allow_null=True)
    range_m = serializers.IntegerField(source="metres")
    obstacle = serializers.CharField(help_text="Why it cannot be done, if it cannot.")
    checks = FirefightCheckOutput(many=True, source="shown_checks")
