from rest_framework import serializers

from characters.sheet.inputs import ConditionInput
from core.web import fields
from core.web.inputs import Input


class EditEncounterInput(Input):
    name = fields.Line(required=False)
    hidden = serializers.BooleanField(required=False)
    ended = serializers.BooleanField(required=False)


class InitiativeInput(Input):
    dice = fields.Dice(help_text="Initiative dice by a combatant's name or id. The server rolls the rest.")


class NextTurnInput(InitiativeInput):
    after = serializers.UUIDField(required=False, help_text="The combatant whose turn this should end.")


class EditCombatantInput(Input):
    name = fields.Line(required=False)
    side = fields.Line(required=False)
    hidden = serializers.BooleanField(required=False)
    initiative = fields.Whole(-20, 99, required=False)
    acted = serializers.BooleanField(required=False)
    prone = serializers.BooleanField(required=False)
    condition = ConditionInput(required=False)
