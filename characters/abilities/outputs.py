"""Abilities and Total Warfare ratings as JSON."""

from rest_framework import serializers

from characters.abilities.rules.book import AbilityType, Category, Held
from characters.abilities.rules.pilot import excluded_by
from characters.abilities.rules.prerequisites import prerequisites
from characters.stats.rules.profile import derive
from core.rulebook.house import HouseRules
from core.web.outputs import ModifierOutput, Output, homebrew, strings

CATEGORIES = [category.value for category in Category]
NOBODY = derive([], HouseRules())


class HeldAbilityOutput(Output):
    id = serializers.UUIDField()
    ability = serializers.CharField(source="key")
    name = serializers.CharField(source="held.name")
    homebrew = homebrew(source="held.kind.homebrew")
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


class AbilityTypeOutput(Output):
    key = serializers.CharField()
    name = serializers.CharField()
    homebrew = homebrew()
    category = serializers.ChoiceField(CATEGORIES)
    core = serializers.BooleanField(help_text="From the core book, whose prerequisites are mostly not known here.")
    xp = serializers.IntegerField(allow_null=True, help_text="Null where the GM names the price.")
    clan_xp = serializers.IntegerField(allow_null=True, help_text="For a Clan MechWarrior, where that differs.")
    subject = serializers.CharField(help_text="What is named when it is bought, if anything.")
    prerequisites = serializers.SerializerMethodField()
    excludes = serializers.SerializerMethodField(help_text="Those that cannot be used at the same time.")
    summary = serializers.CharField()
    holder = serializers.CharField()
    note = serializers.CharField()

    def get_prerequisites(self, kind: AbilityType) -> list[str]:
        return [each.text for each in prerequisites(Held(kind), NOBODY, ())]

    def get_excludes(self, kind: AbilityType) -> list[str]:
        return [other.name for other in excluded_by(kind)]


class PrerequisiteOutput(Output):
    text = serializers.CharField()
    met = serializers.BooleanField()


class AbilityOfferOutput(Output):
    ability = serializers.CharField(source="kind.key")
    name = serializers.CharField(source="kind.name")
    homebrew = homebrew(source="kind.homebrew")
    xp = serializers.IntegerField(source="price.value", allow_null=True, help_text="Null where the GM names it.")
    modifiers = ModifierOutput(source="price.terms", many=True, default=())
    qualifies = serializers.BooleanField()
    prerequisites = PrerequisiteOutput(many=True)
    has_place = serializers.BooleanField()
    barred = serializers.BooleanField(help_text="Because the character is still being built.")
    excludes = strings()


class CrewHitOutput(Output):
    key = serializers.CharField()
    name = serializers.CharField()
    damage = serializers.CharField()
    ignores_armor = serializers.BooleanField()
