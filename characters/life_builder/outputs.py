from typing import Any

from rest_framework import serializers

from characters.building.selectors import reviewed
from characters.identity.models import Character
from characters.life_builder.selectors import Path
from characters.sheet.outputs import BudgetOutput
from core.web.outputs import BookEntryOutput, ModifierOutput, Output, WarningOutput, strings


class OfferOutput(Output):
    xp = serializers.IntegerField()
    offer = serializers.CharField()
    when = serializers.CharField(help_text="`repeated` or `unprepared`, for what not everyone gets.")


class PoolOutput(Output):
    xp = serializers.IntegerField()
    rules = serializers.CharField()


class RequirementOutput(Output):
    text = serializers.CharField()
    only_if = serializers.CharField()


class CourseOutput(Output):
    field = BookEntryOutput()
    tier = serializers.CharField()
    years = serializers.FloatField()
    requirements = RequirementOutput(many=True)


class LifeModuleOutput(BookEntryOutput):
    family = serializers.CharField()
    stage = serializers.IntegerField()
    cost = serializers.IntegerField()
    years = serializers.IntegerField()
    repeatable = serializers.BooleanField()
    note = serializers.CharField()
    requirements = RequirementOutput(many=True)
    awards = OfferOutput(source="offers", many=True)
    pool = PoolOutput(allow_null=True)
    courses = CourseOutput(many=True)


class GuidanceOutput(Output):
    stage = serializers.IntegerField()
    best = BookEntryOutput(many=True)
    also = BookEntryOutput(many=True)
    clan = BookEntryOutput(many=True)
    tip = serializers.CharField()


class ArchetypeOutput(BookEntryOutput):
    guidance = GuidanceOutput(many=True)


class ModuleOptionOutput(Output):
    key = serializers.CharField(source="module.key")
    name = serializers.CharField(source="module.name")
    cost = serializers.IntegerField(source="module.cost")
    suggested_by = strings()
    barred = strings(help_text="What it needs that the character's past rules out.")
    needs = strings(help_text="What it needs that XP can meet.")


class ChoiceOutput(Output):
    slot = serializers.CharField(source="offer.slot")
    xp = serializers.IntegerField(source="offer.xp")
    offer = serializers.CharField(source="offer.offer")
    chosen = serializers.CharField()
    suggestions = strings()


class AllottedOutput(Output):
    slot = serializers.CharField(source="pool.slot")
    xp = serializers.IntegerField(source="pool.xp")
    rules = serializers.CharField(source="pool.rules")
    placed = ModifierOutput(many=True)
    left = serializers.IntegerField()


class LifeEventOutput(Output):
    name = serializers.CharField()
    roll = serializers.IntegerField()
    modifiers = ModifierOutput(many=True)
    total = serializers.IntegerField()


class ChapterOutput(Output):
    key = serializers.CharField(source="chapter.stage.key")
    name = serializers.CharField(source="chapter.title")
    stage = serializers.IntegerField(source="chapter.stage.module.stage")
    cost = serializers.IntegerField(source="chapter.price.value")
    years = serializers.FloatField(source="chapter.stage.years")
    repeated = serializers.BooleanField(source="chapter.repeated")
    studied = BookEntryOutput(source="chapter.stage.fields", many=True)
    awards = ModifierOutput(many=True)
    choices = ChoiceOutput(many=True)
    free = AllottedOutput(allow_null=True)
    event = LifeEventOutput(source="chapter.event", allow_null=True)
    event_xp = AllottedOutput(source="luck", allow_null=True)


class UnmetOutput(Output):
    text = serializers.CharField()
    remedy = serializers.CharField(source="remedy.text", allow_null=True)
    xp = serializers.IntegerField(source="remedy.xp", allow_null=True)


class LifePathOutput(Output):
    character = serializers.UUIDField(source="path.character.id")
    age = serializers.IntegerField(source="path.life.age")
    archetypes = BookEntryOutput(source="path.archetypes", many=True)
    modules = ChapterOutput(source="path.chapters", many=True)
    closing = ModifierOutput(source="path.closing", many=True, help_text="The XP that closing would return.")
    unmet = UnmetOutput(source="path.unmet", many=True)
    xp = BudgetOutput(source="state.build.budget")
    review = WarningOutput(source="state.advice", many=True)

    def to_representation(self, instance: Character) -> dict[str, Any]:
        state = reviewed(instance)
        return super().to_representation({"path": Path(instance, state.dossier.life), "state": state})
