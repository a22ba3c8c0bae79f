from rest_framework import serializers

from characters.sheet.rules import DIFFICULTIES
from characters.stats.rules.checks import CIRCUMSTANCES
from core import limits
from core.web import fields
from core.web.inputs import Input, own_modifiers

MOST_EDGE = 20


class OddsInput(Input):
    skill = fields.Line(2 * limits.NAME_LENGTH, required=False, help_text="Any skill, trained or not.")
    attributes = serializers.ListField(child=fields.Line(), max_length=2, required=False)
    specialty = serializers.BooleanField(required=False, help_text="Whether the skill's specialty applies.")
    circumstances = serializers.ListField(child=fields.Option(CIRCUMSTANCES), max_length=20, required=False)
    toward = serializers.UUIDField(
        source="toward_id", required=False, help_text="The character whom a social check is aimed at."
    )
    vehicle = serializers.UUIDField(
        source="vehicle_id", required=False, help_text="The machine that is being piloted or driven."
    )
    difficulty = fields.Option(DIFFICULTIES, required=False)
    modifiers = own_modifiers()
    edge = fields.Whole(0, MOST_EDGE, required=False)


class RollInput(OddsInput):
    dice = fields.Dice(["check"])


class BurnEdgeInput(Input):
    points = fields.Whole(1, MOST_EDGE, required=False)
    reroll = serializers.BooleanField(required=False)
    dice = fields.Dice(["check"])


class BuyEdgeInput(Input):
    points = fields.Whole(1, MOST_EDGE, required=False)


class ConditionInput(Input):
    damage = fields.Whole(0, 10_000, required=False)
    fatigue = fields.Whole(0, 10_000, required=False)
    edge_burned = fields.Whole(0, 100, required=False)
    stunned = serializers.BooleanField(required=False)
    bleeding = serializers.BooleanField(required=False)
    unconscious = serializers.BooleanField(required=False)
    dead = serializers.BooleanField(required=False)


class RestInput(Input):
    minutes = fields.Whole(1, 1440, required=False)


class AwardInput(Input):
    xp = fields.Whole(-100_000, 100_000, required=False)
    cbills = fields.Money(required=False)
    reason = fields.Line(required=False)


class PrintInput(Input):
    paper = fields.Option(["a4", "letter"], required=False)
