from rest_framework import serializers

from characters.sheet.inputs import MOST_EDGE, OCCASIONS, BearingsInput, skill_name
from core.web import fields


class DressOddsInput(BearingsInput):
    occasion = fields.Option(OCCASIONS)
    skill = skill_name(required=False, help_text="By default the best that suits the occasion.")
    specialty = serializers.BooleanField(required=False, help_text="Whether the skill's specialty applies.")
    edge = fields.Whole(0, MOST_EDGE, required=False)


class DressInput(DressOddsInput):
    dice = fields.Dice(["check"])
    margin = fields.Whole(-30, 30, required=False, help_text="A GM's result, in place of the dice.")
