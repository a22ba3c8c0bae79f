from rest_framework import serializers

from characters.health.rules.ailments import AILMENTS
from characters.health.rules.anatomy import Side
from characters.health.rules.injuries import Treatment
from characters.stats.rules.costs import TOP_SKILL_LEVEL
from core.web import fields
from core.web.inputs import Input, own_modifiers

MOST_DAYS = 999


class InjuryInput(Input):
    character = serializers.UUIDField(source="character_id")
    injury = fields.FromBook(AILMENTS, source="ailment", help_text="One of `book/injuries/`.")
    side = fields.Option(Side, required=False, help_text="For a limb, an eye or an ear.")
    points = fields.Whole(1, 1000, required=False, help_text="The damage or fatigue that caused it.")
    permanent = serializers.BooleanField(required=False)


class DoctorInput(Input):
    level = fields.Whole(0, TOP_SKILL_LEVEL, help_text="In Surgery for surgery, and otherwise in MedTech.")
    links = fields.Whole(-8, 10, required=False, help_text="Their link modifiers together.")


class TreatmentOddsInput(Input):
    character = serializers.UUIDField(source="character_id", help_text="The patient.")
    treatment = fields.Option(Treatment)
    injury = serializers.UUIDField(source="injury_id", required=False, help_text="Left out, the most urgent.")
    medic = serializers.UUIDField(source="medic_id", required=False, help_text="A character, or the patient.")
    doctor = DoctorInput(required=False, help_text="Someone from outside, in place of `medic`.")
    modifiers = own_modifiers()


class TreatmentInput(TreatmentOddsInput):
    dice = fields.Dice(["check"])
    margin = fields.Whole(-50, 50, required=False, help_text="For a GM, in place of dice. It needs no medic.")


class UseItemInput(Input):
    gear = serializers.UUIDField(source="gear_id")
    patient = serializers.UUIDField(source="patient_id", required=False, help_text="Left out, the user.")


class RestDaysInput(Input):
    days = fields.Whole(1, MOST_DAYS)
    under_care = serializers.BooleanField(required=False)
    dice = fields.Dice(["infection"])


class PartyRestInput(RestDaysInput):
    campaign = serializers.UUIDField(source="campaign_id")
    characters = serializers.ListField(
        source="character_ids",
        child=serializers.UUIDField(),
        max_length=fields.MOST_ENTRIES,
        required=False,
        help_text="Left out, every living player character.",
    )


class HandednessInput(Input):
    left_handed = serializers.BooleanField(help_text="Whether one-handed checks use the left arm.")
