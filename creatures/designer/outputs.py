from typing import Any

from rest_framework import serializers

from core.web.outputs import ModifierOutput, Output, WarningOutput, integers, strings
from creatures.blocks.outputs import WithBlock
from creatures.designer.rules.guidelines import objections
from creatures.designer.rules.workings import workings
from creatures.species.models import Species
from creatures.species.outputs import SpeciesOutput
from creatures.species.rules import Locomotion


class WorkingOutput(Output):
    key = serializers.CharField()
    value = serializers.CharField()
    by_the_book = serializers.CharField()
    by_hand = serializers.BooleanField()
    modifiers = ModifierOutput(source="terms", many=True)
    reason = serializers.CharField()


class SpeciesDesignOutput(WithBlock):
    """A stat block, with how each of its figures comes about."""

    locomotion = serializers.ChoiceField([each.value for each in Locomotion])
    figures = WorkingOutput(many=True)
    guidelines = WarningOutput(many=True, help_text="Where it strays from the book's.")

    def to_representation(self, instance: Any) -> dict[str, Any]:
        block, locomotion = instance.block, instance.locomotion
        shown = {
            "block": block,
            "locomotion": locomotion,
            "figures": workings(instance),
            "guidelines": objections(block),
        }
        return super().to_representation(shown)


class TableRollOutput(Output):
    name = serializers.CharField(source="roll.name")
    faces = integers(source="roll.faces")
    total = serializers.IntegerField(source="roll.total")
    by_server = serializers.BooleanField(source="roll.by_server")
    result = serializers.IntegerField(help_text="The score or the level.")


class RolledSpeciesOutput(SpeciesOutput):
    rolls = TableRollOutput(many=True, required=False)

    def to_representation(self, instance: Any) -> dict[str, Any]:
        rolls = TableRollOutput(instance.rolls, many=True).data
        return super().to_representation(instance.species) | {"rolls": rolls}


class CreatedSpeciesOutput(Output):
    kind = serializers.SerializerMethodField(help_text="The kind of record: “species”.")
    id = serializers.UUIDField()
    name = serializers.CharField()

    def get_kind(self, record: Species) -> str:
        return "species"


class SpeciesImportOutput(Output):
    format = serializers.CharField(default="Musterbook")
    species = strings(source="names")
    created = CreatedSpeciesOutput(many=True)
