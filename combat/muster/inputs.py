from rest_framework import serializers

from characters.npcs.inputs import RecruitsInput
from core.places.fields import PlaceInput
from core.web import fields
from core.web.inputs import Input


class NewEncounterInput(Input):
    campaign = serializers.UUIDField(source="campaign_id")
    place = PlaceInput("Its world. Left out, it is the party's.")
    name = fields.Line()
    hidden = serializers.BooleanField(required=False, help_text="Keep it from the players while it is prepared.")
    party = serializers.BooleanField(required=False)


class CopyEncounterInput(Input):
    name = fields.Line(required=False)
    hidden = serializers.BooleanField(required=False, help_text="A copy is hidden unless this is false.")


class NewCombatantInput(RecruitsInput):
    encounter = serializers.UUIDField(source="encounter_id")
    character = serializers.UUIDField(source="character_id", required=False)
    species = serializers.UUIDField(source="species_id", required=False, help_text="Adds new creatures of it.")
    who = fields.Line(
        required=False, help_text="In place of `character`: a name, or such as “3 snipers” or “6 wolves”."
    )
    side = fields.Line(required=False)
    hidden = serializers.BooleanField(required=False)
    dice = fields.Dice(help_text="Initiative dice by name, for those who join a fight that is under way.")
