"""Abilities and Total Warfare ratings as JSON."""

from rest_framework import serializers

from characters.abilities.rules.book import Category
from core.web.outputs import ModifierOutput, Output, strings

CATEGORIES = [category.value for category in Category]


class HeldAbilityOutput(Output):
    id = serializers.UUIDField()
    ability = serializers.CharField(source="key")
    name = serializers.CharField(source="held.name")
    subject = serializers.CharField(source="about")
    category = serializers.ChoiceField(CATEGORIES, source="held.kind.category")
    xp = serializers.IntegerField(source="paid")
    summary = serializers.CharField(source="held.kind.summary")
    holder = serializers.CharField(source="held.kind.holder")


class UnitRatingOutput(Output):
    unit = serializers.CharField(source="unit.name")
    pair = serializers.CharField(help_text="As a record sheet has it, such as 4/5.")
    gunnery = serializers.IntegerField(source="gunnery.value", allow_null=True, help_text="Null while untrained.")
    piloting = serializers.IntegerField(source="piloting.value", allow_null=True)
    gunnery_modifiers = ModifierOutput(source="gunnery.terms", many=True, default=())
    piloting_modifiers = ModifierOutput(source="piloting.terms", many=True, default=())


class PlacesOutput(Output):
    category = serializers.ChoiceField(CATEGORIES, source="ladder.category")
    opened = serializers.IntegerField()
    free = serializers.IntegerField()
    filled_by = strings()
    next_needs = serializers.CharField(help_text="What opens the next place. Empty once all three are open.")


class AbilitiesOutput(Output):
    ratings = UnitRatingOutput(many=True)
    held = HeldAbilityOutput(source="rows", many=True)
    places = PlacesOutput(source="pilot.seating.classes", many=True)
