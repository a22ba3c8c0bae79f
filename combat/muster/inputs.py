from rest_framework import serializers

from combat.muster.services import MOST_COMBATANTS
from core.web import fields
from core.web.inputs import Input


class NewEncounterInput(Input):
    campaign = serializers.UUIDField(source="campaign_id")
    name = fields.Line()
    hidden = serializers.BooleanField(required=False, help_text="Keep it from the players while it is prepared.")
    party = serializers.BooleanField(required=False)


class NewCombatantInput(Input):
    encounter = serializers.UUIDField(source="encounter_id")
    character = serializers.UUIDField(source="character_id", required=False)
    who = fields.Line(required=False, help_text="In place of `character`: a name, with an optional count before it.")
    count = fields.Whole(1, MOST_COMBATANTS, required=False)
    side = fields.Line(required=False)
    hidden = serializers.BooleanField(required=False)
    dice = fields.Dice(help_text="Initiative dice by name, for those who join a fight that is under way.")
