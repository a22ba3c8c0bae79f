from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from core.web.outputs import LineOutput, Output, WarningOutput
from creatures.blocks.rules.block import Block
from creatures.mounts.models import Platoon
from creatures.mounts.rules import record
from creatures.mounts.rules.eligibility import Duty, eligibility
from creatures.mounts.rules.platoons import Force


class DutyReasonOutput(Output):
    needs = serializers.CharField()
    has = serializers.CharField()
    met = serializers.BooleanField()
    required: Any = serializers.BooleanField(help_text="False for one that the book only advises.")


class DutyOutput(Output):
    eligible = serializers.BooleanField()
    reasons = DutyReasonOutput(many=True)


class EligibilityOutput(Output):
    mount = DutyOutput()
    k9 = DutyOutput()

    def to_representation(self, instance: Block) -> dict[str, Any]:
        return super().to_representation({duty.value: eligibility(instance, duty) for duty in Duty})


class PlatoonFiguresOutput(Output):
    creatures = serializers.IntegerField()
    creature_tons = serializers.FloatField()
    tons = serializers.FloatField()
    mp = serializers.IntegerField(allow_null=True, help_text="Null on foot.")
    motive = serializers.CharField(allow_null=True)
    turns_submerged = serializers.IntegerField(allow_null=True)
    infantry_dice = serializers.IntegerField(help_text="D6 added in the same hex.")
    armor_points = serializers.IntegerField(help_text="Added in the same hex.")
    divisor = serializers.IntegerField()
    to_hit = serializers.IntegerField()
    support_limit = serializers.IntegerField(help_text="On each mount, or in each foot squad.")
    crew_each = serializers.IntegerField()
    advice = WarningOutput(many=True)
    lines = serializers.SerializerMethodField(help_text="The whole record, in words.")

    @extend_schema_field(LineOutput(many=True))
    def get_lines(self, force: Force) -> Any:
        return LineOutput(record.lines(force), many=True).data


class PlatoonOutput(serializers.ModelSerializer[Platoon], Output):
    creature = serializers.CharField(source="block.name")
    duty = serializers.CharField()
    motive = serializers.CharField()
    figures = PlatoonFiguresOutput(source="force")

    class Meta:
        model = Platoon
        exclude = ("version", "search_name", "archived", "owner", "block")
