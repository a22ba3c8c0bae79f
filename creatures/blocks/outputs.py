from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from core.web.outputs import BookEntryOutput, Output, integers
from creatures.blocks.rules.block import Block, Brain, Form, Manner, Plan, Trait, Vector
from creatures.blocks.rules.words import Wording, trait_summary


def _measure(**options: Any) -> serializers.DecimalField:
    return serializers.DecimalField(max_digits=None, decimal_places=None, **options)


class NaturalDamageOutput(Output):
    ap = serializers.IntegerField()
    type = serializers.CharField()
    bd = serializers.IntegerField()
    subduing = serializers.BooleanField()
    code = serializers.CharField(source="__str__", help_text="As printed, such as 2M/4.")


class SpeedsOutput(Output):
    """Metres in a turn, or null for a way in which it cannot move."""

    walk = _measure(allow_null=True)
    run = _measure(allow_null=True)
    sprint = _measure(allow_null=True)
    cruise = _measure(allow_null=True)
    flank = _measure(allow_null=True)
    surge = _measure(allow_null=True, help_text="A swimmer's sprint.")
    fly = _measure(allow_null=True)


class AnatomyOutput(Output):
    plan = serializers.ChoiceField([plan.value for plan in Plan])
    legs = serializers.IntegerField()
    hands = serializers.BooleanField()
    tail = serializers.BooleanField()
    brain = serializers.ChoiceField([brain.value for brain in Brain])
    gills = serializers.BooleanField()


class CreatureTraitOutput(Output):
    key = serializers.CharField()
    name = serializers.CharField(source="kind.name")
    level = serializers.IntegerField(help_text="Positive, also for a flaw.")
    detail = serializers.CharField()
    summary = serializers.SerializerMethodField()

    def get_summary(self, trait: Trait) -> str:
        return trait_summary(trait)


class CreatureSkillOutput(BookEntryOutput):
    level = serializers.IntegerField()
    summary = serializers.CharField()


class SpecialAttackOutput(Output):
    manner = serializers.ChoiceField([manner.value for manner in Manner])
    name = serializers.CharField()
    damage = NaturalDamageOutput(allow_null=True)
    turns = serializers.IntegerField()


class NaturalPoisonOutput(Output):
    vector = serializers.ChoiceField([vector.value for vector in Vector])
    damage = NaturalDamageOutput()
    turns = serializers.IntegerField()
    doses = serializers.IntegerField(allow_null=True, help_text="Null is unlimited.")
    paralyses = serializers.BooleanField()


@extend_schema_field(CreatureSkillOutput(many=True))
class SkillsField(serializers.Field[Block, Any, Any, Any]):
    def to_representation(self, value: Block) -> Any:
        return CreatureSkillOutput(Wording(value).skills, many=True).data


class BlockOutput(Output):
    """A creature's stat block. Its figures are final."""

    name = serializers.CharField()
    form = serializers.ChoiceField([form.value for form in Form])
    size = serializers.CharField(source="size.name")
    size_modifier = serializers.IntegerField(source="size.modifier")
    mass_kg = _measure()
    length_cm = serializers.IntegerField(allow_null=True)
    height_cm = serializers.IntegerField(allow_null=True)
    homeworld = serializers.CharField()
    habitat = serializers.CharField()
    description = serializers.CharField()
    attributes = serializers.DictField(child=serializers.IntegerField())
    anatomy = AnatomyOutput()
    attack = NaturalDamageOutput()
    special = SpecialAttackOutput(allow_null=True)
    poison = NaturalPoisonOutput(allow_null=True)
    bar = integers(help_text="Melee, ballistic, energy and explosive.")
    camouflage = integers(help_text="Against electronics, infrared and the eye.")
    speeds = SpeedsOutput()
    traits = CreatureTraitOutput(many=True)
    skills = SkillsField(source="*")
    pack = integers(help_text="The fewest and the most, or empty.")
    swarm_count = serializers.IntegerField()


class WithBlock(Output):
    """For a value that has a `block`, whose fields then stand beside its own."""

    def get_fields(self) -> dict[str, Any]:
        lifted = BlockOutput().get_fields()
        for name, field in lifted.items():
            field.source = "block" if field.source == "*" else f"block.{field.source or name}"
        return super().get_fields() | lifted
