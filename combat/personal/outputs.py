from typing import Any

from rest_framework import serializers

from core.web.outputs import CheckOutput, ModifierOutput, Output, RollOutput, strings


class AimedOutput(Output):
    label: Any = serializers.CharField(source="check.label")
    weapon = serializers.CharField(source="attack.arm.name", required=False, help_text="Of an attack.")
    tn = serializers.IntegerField(source="check.tn")
    modifier = serializers.IntegerField(source="check.modifier")
    modifiers = ModifierOutput(source="check.modifiers", many=True)
    pool = serializers.CharField(source="check.pool")
    needs = serializers.IntegerField(source="check.needs")
    chance = serializers.FloatField(help_text="In melee, of also beating the defence.")
    hold_chance = serializers.FloatField(source="attack.hold_chance", required=False, help_text="Of a creature's hold.")
    defence = CheckOutput(allow_null=True)
    checks = CheckOutput(source="attack.checks", many=True, required=False, help_text="Of several shots, each one's.")


class ActedOutput(Output):
    text = serializers.CharField(source="report.text")
    lines = strings(source="report.lines")
    success = serializers.BooleanField()
    tn = serializers.IntegerField(source="check.check.tn", allow_null=True)
    modifiers = ModifierOutput(source="check.check.modifiers", many=True, allow_null=True)
    total = serializers.IntegerField(source="check.total", allow_null=True)
    margin = serializers.IntegerField(source="check.margin", allow_null=True)
    damage = serializers.IntegerField(allow_null=True, help_text="To whoever was hit. Null for a player's foes.")
    fatigue = serializers.IntegerField(allow_null=True)
    outcome = serializers.CharField(help_text="Of an Edge save, a Flee-or-Fight check or an order.")
    rolls = RollOutput(source="report.checks", many=True)


class HitOutput(Output):
    entry = serializers.UUIDField(source="dealt_in")
    attacker = serializers.UUIDField(source="attacker_id", allow_null=True)
    target = serializers.UUIDField(source="target_id")
    ap = serializers.IntegerField(source="blow.damage.ap")
    damage_type = serializers.CharField(source="blow.damage.type")
    bd = serializers.IntegerField(source="blow.damage.bd")
    bonus = ModifierOutput(source="blow.bonus", many=True)
    location = serializers.CharField()
    bar = serializers.IntegerField()
    damage_before = serializers.IntegerField()
    damage = serializers.IntegerField()
    fatigue = serializers.IntegerField()
    saved = serializers.BooleanField()
