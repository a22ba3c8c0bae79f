from typing import Any

from rest_framework import serializers

from characters.abilities.rules import effects
from characters.gear.rules.social_classes import SOCIAL_CLASSES
from characters.sheet.rules import DIFFICULTIES
from characters.stats.rules.checks import CIRCUMSTANCES
from characters.stats.rules.surroundings import CONDITIONS, SIGHT
from core import limits
from core.web import fields
from core.web.inputs import Input, own_modifiers

MOST_EDGE = 20
MOST_STEPS = 20
OCCASIONS = [each.key for each in SOCIAL_CLASSES]
KNOWN_CIRCUMSTANCES = tuple(dict.fromkeys((*CIRCUMSTANCES, *effects.CIRCUMSTANCES)))


def skill_name(**options: Any) -> fields.Line:
    return fields.Line(2 * limits.NAME_LENGTH, **options)


def bundle_steps() -> serializers.ListField:
    return serializers.ListField(
        child=skill_name(), max_length=MOST_STEPS, required=False, help_text="Skills to settle in one roll, in order."
    )


def known_circumstances() -> serializers.ListField:
    return serializers.ListField(child=fields.Option(KNOWN_CIRCUMSTANCES), max_length=20, required=False)


class BearingsInput(Input):
    circumstances = known_circumstances()
    modifiers = own_modifiers()


class OccasionInput(Input):
    occasion = fields.Option(OCCASIONS, required=False, help_text="The company that a social check is made in.")
    informal = serializers.BooleanField(required=False, help_text="Eases the penalty for the wrong dress by 1.")


class TaskInput(OccasionInput, BearingsInput):
    """What is tried, and how hard it is."""

    skill = skill_name(required=False, help_text="Any skill, trained or not.")
    attributes = serializers.ListField(child=fields.Line(), max_length=2, required=False)
    difficulty = fields.Option(DIFFICULTIES, required=False)
    conditions = fields.Option(CONDITIONS, required=False)
    sight = fields.Option(SIGHT, required=False, help_text="How far off the thing to be seen is.")


class ApproachInput(BearingsInput):
    """What is up to the one who rolls."""

    specialty = serializers.BooleanField(required=False, help_text="Whether the skill's specialty applies.")
    toward = serializers.UUIDField(
        source="toward_id", required=False, help_text="The character whom a social check is aimed at."
    )
    vehicle = serializers.UUIDField(
        source="vehicle_id", required=False, help_text="The machine that is being piloted or driven."
    )
    spotter = serializers.UUIDField(
        source="spotter_id", required=False, help_text="The Forward Observer who spots for an Artillery check."
    )
    edge = fields.Whole(0, MOST_EDGE, required=False)


class OddsInput(TaskInput, ApproachInput):
    bundle = bundle_steps()


class BasicTaskInput(OddsInput):
    private = serializers.BooleanField(
        required=False, help_text="Keeps it from the other players. An NPC's is private unless a GM says false."
    )


class RollInput(BasicTaskInput):
    dice = fields.Dice(["check"])


class SaveOddsInput(Input):
    unlucky_points = fields.Whole(0, 10, required=False, help_text="By default half of Unlucky's TP, rounded up.")


class EdgeSaveInput(SaveOddsInput):
    against_unlucky = serializers.BooleanField(required=False, help_text="The GM spent Unlucky on this check.")
    dice = fields.Dice(["save"])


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
