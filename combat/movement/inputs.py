from rest_framework import serializers

from characters.sheet.rules import Gait
from combat.encounters.inputs import EXTENT_M, ElevationInput
from combat.fighters.rules.stance import Cover
from combat.movement.rules.moves import Leap, Terrain
from combat.personal.inputs import ActorInput
from core.web import fields
from core.web.inputs import Input

WIDEST_GAP_M = 1000


class MoveInput(ActorInput, ElevationInput):
    gait = fields.Option(Gait, required=False, help_text="Left out, the slowest that covers the distance.")
    metres = fields.Whole(0, EXTENT_M, required=False, help_text="Left out, as far as the gait allows.")
    x_m = fields.Whole(-EXTENT_M, EXTENT_M, required=False, help_text="With `y_m`, the spot to go to.")
    y_m = fields.Whole(-EXTENT_M, EXTENT_M, required=False)
    target = serializers.UUIDField(source="target_id", required=False, help_text="The combatant to move towards.")
    away = serializers.BooleanField(required=False, help_text="Move away from `target` instead.")
    terrain = fields.Option(Terrain, required=False)
    terrain_m = fields.Whole(0, EXTENT_M, required=False, help_text="How much of the way that is, if not all.")
    height_m = fields.Whole(0, 1000, required=False, help_text="Metres up or down.")
    leap = fields.Option(Leap, required=False)
    crouch = serializers.BooleanField(required=False)
    prone = serializers.BooleanField(required=False, help_text="Whether the move ends lying down.")
    cover = fields.Option(Cover, required=False, help_text="The cover it ends in. Left out, moving leaves cover.")


class LayOutInput(Input):
    apart_m = fields.Whole(
        1, WIDEST_GAP_M, required=False, help_text="Between the sides. Left out, only the unplaced join their side."
    )
