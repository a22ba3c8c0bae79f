from rest_framework import serializers

from core.web import fields
from core.web.inputs import Input
from creatures.mounts.rules.conversion import Motive
from creatures.mounts.rules.eligibility import Duty


class PlatoonEditInput(Input):
    name = fields.Line(required=False)
    duty = fields.Option(Duty, required=False)
    motive = fields.Option(Motive, required=False, allow_blank=True, help_text="Blank, the mounts' fastest.")
    troopers = fields.Whole(1, 500, required=False)
    squads = fields.Whole(1, 50, required=False)
    k9s_per_squad = fields.Whole(0, 10, required=False)
    support_slots = fields.Whole(0, 10, required=False, help_text="Of a foot squad.")
    support_weapons = fields.Whole(0, 20, required=False, help_text="On each mount, or in each foot squad.")
    support_crew = fields.Whole(1, 20, required=False, help_text="What one support weapon takes on foot.")
    weapon_damage = fields.Whole(0, 999, required=False, help_text="Of the whole platoon's own weapons.")
    trooper_kg = fields.Whole(1, 2000, required=False, help_text="Of a trooper on foot, with gear.")
    scuba = serializers.BooleanField(required=False)
    revealed = serializers.BooleanField(required=False, help_text="Whether every player sees it.")
    notes = fields.Text()


class NewPlatoonInput(PlatoonEditInput):
    campaign = serializers.UUIDField(source="campaign_id")
    species = serializers.UUIDField(source="species_id", required=False)
    animal = serializers.UUIDField(source="animal_id", required=False, help_text="In place of `species`.")
