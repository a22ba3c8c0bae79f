"""Advancement as JSON."""

from typing import Any

from rest_framework import serializers

from characters.abilities.outputs import HeldAbilityOutput
from characters.advancement.services.training import Taught
from characters.sheet.outputs import BudgetOutput, ConditionOutput
from characters.stats.rules.refs import StatKind
from core.web.fields import Money
from core.web.outputs import CheckOutput, ModifierOutput, Output, RollOutput


class ShareOutput(Output):
    character = serializers.UUIDField(source="character.id")
    name = serializers.CharField(source="character.name")
    xp = serializers.IntegerField()
    cbills = Money()


class GroupAwardOutput(Output):
    shares = ShareOutput(source="*", many=True)


class NextStepOutput(Output):
    kind = serializers.ChoiceField([kind.value for kind in StatKind], source="purchase.ref.kind")
    name = serializers.CharField(source="purchase.ref.name")
    id = serializers.UUIDField(source="purchase.stat_id", allow_null=True, help_text="Of the skill or trait.")
    level = serializers.IntegerField(
        source="purchase.level", allow_null=True, help_text="What to set it to. Null means that it is deleted."
    )
    outcome = serializers.CharField(source="purchase.outcome")
    cost = serializers.IntegerField(source="purchase.cost")
    short = serializers.IntegerField(help_text="XP still to be earned.")
    needs_lesson = serializers.BooleanField(source="purchase.needs_lesson")


class MilestoneOutput(Output):
    age = serializers.IntegerField()
    passed = serializers.BooleanField()
    date = serializers.DateField(allow_null=True)
    xp = ModifierOutput(many=True)
    scores = ModifierOutput(many=True)
    trait = serializers.CharField()


class AgingOutput(Output):
    age = serializers.IntegerField()
    applies = serializers.BooleanField(help_text="Whether the campaign uses aging.")
    next_birthday = serializers.DateField(allow_null=True)
    milestones = MilestoneOutput(many=True)
    reminder = serializers.CharField()


class AdvancementOutput(Output):
    xp = BudgetOutput()
    purchases = NextStepOutput(many=True)
    training_until = serializers.DateField(allow_null=True)
    aging = AgingOutput()


class XpLogRowOutput(Output):
    date = serializers.DateField(source="event.date", allow_null=True)
    kind = serializers.CharField(source="event.kind")
    text = serializers.CharField(source="event.text")
    xp = serializers.IntegerField(source="event.xp", help_text="Earned if positive, and spent if negative.")
    earned = serializers.IntegerField()
    spent = serializers.IntegerField()
    unspent = serializers.IntegerField()


class AbilityOutput(HeldAbilityOutput):
    character = serializers.UUIDField(source="character_id")


class LessonOutput(Output):
    character = serializers.UUIDField(source="character_id")
    skill = serializers.CharField(source="ref.name")
    teacher = serializers.CharField()
    date = serializers.DateField(allow_null=True)
    margin = serializers.IntegerField()
    success = serializers.BooleanField()
    xp = serializers.IntegerField()


class TaughtOutput(LessonOutput):
    xp_modifiers = ModifierOutput(many=True, required=False)
    rolls = RollOutput(many=True, required=False)

    def to_representation(self, instance: Taught) -> dict[str, Any]:
        terms, rolls = ModifierOutput(instance.gain.terms, many=True), RollOutput(instance.rolls, many=True)
        return super().to_representation(instance.lesson) | {"xp_modifiers": terms.data, "rolls": rolls.data}


class CourseOutput(Output):
    check = CheckOutput()
    level = serializers.IntegerField(help_text="The one that the pupil is working towards.")
    doubled = serializers.BooleanField(help_text="Whether the margin counts twice, as it does for a Basic skill.")
    mean_xp = serializers.FloatField()


class CrewHarmOutput(Output):
    damage = serializers.IntegerField()
    fatigue = serializers.IntegerField()
    rolls = RollOutput(source="checks", many=True)
    condition = ConditionOutput(source="after")
