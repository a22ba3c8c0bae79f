from typing import Any

from rest_framework import serializers

from combat.battlefield.rules.grid import Cell, Facing
from combat.battlefield.rules.landscape import LARGEST, SMALLEST, Landscape
from combat.battlefield.rules.routes import MOST_WAYPOINTS
from combat.battlefield.rules.terrain import TERRAINS
from combat.battles.rules.turn import Gait
from core.errors import Invalid
from core.web import fields
from core.web.inputs import Input


class HexLabel(fields.Line):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(help_text="A hex by its column and row, such as 0712.", **kwargs)

    def run_validation(self, data: Any = ...) -> Any:
        label = super().run_validation(data)
        try:
            return Cell.read(label) if label else None
        except Invalid as error:
            raise serializers.ValidationError(error.message) from None


class BattlefieldInput(Input):
    columns = fields.Whole(SMALLEST, LARGEST, required=False)
    rows = fields.Whole(SMALLEST, LARGEST, required=False)
    landscape = fields.Option(Landscape, required=False)
    seed = fields.Line(required=False, allow_blank=True)


class HexStrokeInput(Input):
    cells = serializers.ListField(child=HexLabel(), min_length=1, max_length=LARGEST**2)
    terrain = fields.FromBook(
        TERRAINS, required=False, allow_null=True, help_text=f"One of: {', '.join(each.key for each in TERRAINS)}."
    )


class DeploymentInput(Input):
    everyone = serializers.BooleanField(required=False)


class HexPlaceInput(Input):
    cell = HexLabel(allow_null=True)
    facing = fields.Option(Facing, required=False)


class HexMoveInput(Input):
    cell = HexLabel(required=False)
    via = serializers.ListField(
        child=HexLabel(), max_length=MOST_WAYPOINTS, required=False, help_text="Hexes to go through first, in order."
    )
    facing = fields.Option(Facing, required=False)
    gait = fields.Option([gait for gait in Gait if gait is not Gait.STATIONARY], required=False)
