from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from combat.battlefield.arena import Arena
from combat.battlefield.rules.grid import Facing
from combat.battlefield.rules.terrain import OPEN
from core.web.outputs import Output, ValueOutput, strings


class HexPlaceOutput(Output):
    participant = serializers.UUIDField()
    name = serializers.CharField()
    cell = serializers.CharField()
    facing = serializers.ChoiceField([facing.value for facing in Facing])


class BattlefieldOutput(Output):
    battle = serializers.UUIDField(source="board.battle.pk")
    columns = serializers.IntegerField(source="battlefield.columns")
    rows = serializers.IntegerField(source="battlefield.rows")
    landscape = serializers.CharField(source="battlefield.landscape")
    seed = serializers.CharField(source="battlefield.seed")
    terrain = serializers.SerializerMethodField(help_text="By hex. Those that are not listed are open.")
    units = serializers.SerializerMethodField()

    def get_terrain(self, arena: Arena) -> dict[str, str]:
        return {str(cell): terrain.key for cell, terrain in arena.ground.items() if terrain is not OPEN}

    @extend_schema_field(HexPlaceOutput(many=True))
    def get_units(self, arena: Arena) -> Any:
        places = [{"participant": piece.id, "name": piece.name, **pose._asdict()} for piece, pose in arena.placed]
        return HexPlaceOutput(places, many=True).data


class HexRouteOutput(ValueOutput):
    cell = serializers.CharField(source="end.cell")
    facing = serializers.CharField()
    gait = serializers.CharField()
    cost = serializers.IntegerField()
    hexes = serializers.IntegerField(help_text="The distance moved.")
    path = strings(source="cells")


class SightingOutput(ValueOutput):
    target = serializers.UUIDField(source="target.id")
    name = serializers.CharField(source="target.name")
    range = serializers.IntegerField(source="geometry.range")
    arc = serializers.CharField(source="geometry.arc", help_text="The unit's own: front, side or rear.")
    from_rear = serializers.BooleanField(source="geometry.from_rear")
    cover = serializers.CharField(source="geometry.cover")
    adjacent = serializers.BooleanField()
    blocked_at = serializers.CharField(allow_null=True, help_text="The hex where the line of sight ends, if it does.")


class OutlookOutput(Output):
    reach = HexRouteOutput(many=True, help_text="The cheapest route to each hex that it can stop in.")
    targets = SightingOutput(many=True)
