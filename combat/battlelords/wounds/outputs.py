from typing import Any

from rest_framework import serializers

from core.web.outputs import ModifierOutput, Output, integers, strings


class BattlelordHitOutput(Output):
    id = serializers.UUIDField()
    fighter = serializers.UUIDField(source="fighter_id")
    number = serializers.IntegerField()
    cause = serializers.CharField()
    location = serializers.CharField()
    damage = serializers.IntegerField(help_text="Before armor.")
    deflected = serializers.IntegerField(help_text="By Threshold.")
    absorbed = serializers.IntegerField()
    integrity_lost = serializers.IntegerField()
    body_damage = serializers.IntegerField(help_text="The real damage.")
    temporary_damage = serializers.IntegerField()
    critical = serializers.BooleanField()
    effect = serializers.CharField()
    knocked_out = serializers.BooleanField()
    killed = serializers.BooleanField()


class BattlelordChanceOutput(Output):
    terms = ModifierOutput(many=True)
    needs = serializers.IntegerField(help_text="The highest d100 on which it happens.")


class BattlelordRiskOutput(Output):
    needs = serializers.IntegerField(source="check.needs")
    roll = serializers.IntegerField(source="roll.total")
    success = serializers.BooleanField()


class BattlelordLandedOutput(BattlelordHitOutput):
    body_points_left = serializers.IntegerField()
    system_shock = BattlelordRiskOutput(allow_null=True)
    lines = strings()

    def to_representation(self, landed: Any) -> dict[str, Any]:
        more = {"body_points_left": landed.harm.after.body_points_left, "system_shock": landed.harm.shock}
        return super().to_representation({**vars(landed.hit), **more, "lines": landed.lines})


class BattlelordCriticalOutput(Output):
    id = serializers.UUIDField()
    fighter = serializers.UUIDField(source="fighter_id")
    location = serializers.CharField()
    effect = serializers.CharField()
    penalty = serializers.IntegerField()
    treated = serializers.BooleanField()


class BattlelordConditionOutput(Output):
    body_points = serializers.IntegerField()
    damage = serializers.IntegerField()
    temporary_damage = serializers.IntegerField()
    unconscious = serializers.BooleanField()
    dead = serializers.BooleanField()
    addicted = serializers.BooleanField()


class BattlelordProspectOutput(Output):
    """Null for a roll that would not be made."""

    healing = serializers.CharField(allow_null=True)
    revival = BattlelordChanceOutput(allow_null=True)
    addiction = BattlelordChanceOutput(allow_null=True)


class BattlelordCureOutput(Output):
    healed = serializers.IntegerField()
    body_points_left = serializers.IntegerField(source="after.body_points_left")
    revived = serializers.BooleanField()
    constitution_lost = serializers.IntegerField()
    addicted = serializers.BooleanField(source="after.addicted")


class BattlelordDiceOutput(Output):
    name = serializers.CharField()
    faces = integers()
    total = serializers.IntegerField()


class BattlelordInjectedOutput(Output):
    text = serializers.CharField()
    lines = strings()
    rolls = BattlelordDiceOutput(many=True)
    cure = BattlelordCureOutput(allow_null=True, help_text="Null where the patient's figures are not yours to know.")
