from typing import Any

from rest_framework import serializers

from combat.machines.rules.condition import Condition, Loss
from combat.machines.rules.crew import Quality
from core.web.outputs import ModifierOutput, Output


class CrewAbilityOutput(Output):
    quality = serializers.ChoiceField([grade.value for grade in Quality])
    modifier = serializers.IntegerField(source="quality.modifier")
    rating = serializers.IntegerField(allow_null=True, help_text="As in the board game. Null if untrained.")
    terms = ModifierOutput(many=True, help_text="Empty for those who may not read the pilot's sheet.")


class MachineCrewOutput(Output):
    name = serializers.CharField()
    gunnery = CrewAbilityOutput()
    piloting = CrewAbilityOutput()


class MachineConditionOutput(Output):
    destroyed = serializers.BooleanField()
    points_left = serializers.DictField(child=serializers.IntegerField(), help_text="By location.")
    damage = serializers.DictField(child=serializers.IntegerField(), help_text="Points lost, by location.")
    criticals = serializers.DictField(child=serializers.IntegerField(), help_text="Hits, by part.")
    shots_spent = serializers.DictField(child=serializers.IntegerField(), help_text="By ammunition bin.")

    def to_representation(self, condition: Condition) -> dict[str, Any]:
        return {
            "destroyed": condition.destroyed,
            "points_left": {str(location): condition.points_left(location) for location in condition.plates},
            "damage": condition.all_lost(Loss.DAMAGE),
            "criticals": condition.all_lost(Loss.CRITICAL),
            "shots_spent": condition.all_lost(Loss.SHOTS),
        }
