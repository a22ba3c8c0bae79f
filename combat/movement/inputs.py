from rest_framework import serializers

from characters.sheet.rules import Gait
from combat.personal.inputs import FARTHEST_M, ActorInput
from core.web import fields


class MoveInput(ActorInput):
    gait = fields.Option(Gait, required=False)
    metres = fields.Whole(0, FARTHEST_M, required=False)
    prone = serializers.BooleanField(required=False, help_text="Whether the move ends lying down.")
