"""Total Warfare figures as JSON."""

from rest_framework import serializers

from characters.abilities.outputs import UnitRatingOutput
from core.web.outputs import LineOutput, Output, integers, strings


class InfantryLoadOutput(Output):
    name = serializers.CharField(help_text="Standard or Inferno for ordnance, and otherwise empty.")
    damage = serializers.FloatField(help_text="The printed value if there is one, or else the formula's.")
    by_formula = serializers.FloatField(source="factors.value")
    printed = serializers.FloatField(allow_null=True)
    penetration_factor = serializers.FloatField(source="factors.penetration")
    damage_factor = serializers.FloatField(source="factors.damage")
    reload_factor = serializers.FloatField(source="factors.reload")
    features = strings(help_text="Of A, B, F and N.")


class InfantryWeaponOutput(Output):
    damage = serializers.FloatField(source="usual.damage")
    loads = InfantryLoadOutput(many=True)
    role = serializers.CharField(help_text="Its class: melee, standard or support.")
    type = serializers.CharField(source="kind", help_text="B, E, M or P.")
    features = strings(source="usual.features")
    base_range = serializers.IntegerField()
    brackets = integers(help_text="Where short, medium and long range end, in hexes.")
    crew = serializers.CharField(source="crew_code")
    own_hex_to_hit = serializers.IntegerField()


class InfantryArmorOutput(Output):
    divisor = serializers.FloatField()
    code = serializers.CharField(help_text="The divisor, with E if it encumbers.")
    bar = integers(help_text="Over the torso.")
    encumbering = serializers.BooleanField()
    sealed = serializers.BooleanField()
    ecm = serializers.IntegerField(help_text="Its rating.")
    ir_to_hit = integers(help_text="At short, medium, long and extreme range.")
    camo_to_hit = integers(help_text="After 0, 1, 2, 3, and 4 or more MP.")


class InfantryValuesOutput(Output):
    name = serializers.CharField()
    weapon = InfantryWeaponOutput(allow_null=True)
    armor = InfantryArmorOutput(allow_null=True)
    working = LineOutput(many=True)


class ListedInfantryValuesOutput(InfantryValuesOutput):
    key = serializers.CharField(source="item.key")
    homebrew = serializers.CharField(source="item.homebrew.label", allow_null=True)


class AbilityEffectOutput(Output):
    figure = serializers.CharField()
    text = serializers.CharField(source="note")


class CardAbilityOutput(Output):
    name = serializers.CharField(source="held.name")
    summary = serializers.CharField(source="held.kind.summary")
    holder = serializers.CharField(source="held.kind.holder")
    effects = AbilityEffectOutput(many=True, help_text="Empty where only the summary is known.")


class PilotCardOutput(Output):
    name = serializers.CharField(source="character.name")
    ratings = UnitRatingOutput(many=True)
    abilities = CardAbilityOutput(many=True)
    weapons = InfantryValuesOutput(many=True, help_text="Those carried or built in.")
    armor = InfantryValuesOutput(help_text="All that is worn, taken together.")
