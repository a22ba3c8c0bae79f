from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from characters.care.services.rest import Rested
from characters.health.models import Injury
from characters.health.rules.house import SURGERY_DEADLINE
from characters.health.rules.notes import Note
from characters.sheet.outputs import ConditionOutput, InjuryOutput
from core.web.outputs import BookEntryOutput, ModifierOutput, Output, RollOutput, strings


class AilmentOutput(BookEntryOutput):
    sort = serializers.CharField(source="kind.sort")
    paired = serializers.BooleanField(source="site.paired", default=False, help_text="Whether it takes a side.")
    note = serializers.CharField()


class StoredInjuryOutput(InjuryOutput):
    character = serializers.UUIDField(read_only=True)

    def to_representation(self, row: Injury) -> dict[str, Any]:
        shown: dict[str, Any] = super().to_representation(Note(row.value, row.character.house[SURGERY_DEADLINE]))
        return shown | {"character": str(row.character_id)}


class ZoneOutput(Output):
    name = serializers.CharField()
    state = serializers.CharField(help_text="One of: sound, hurt, wounded, lost.")


class CaseOutput(Output):
    treatment = serializers.CharField()
    injury = serializers.UUIDField(source="injury.id", allow_null=True)


class SupplyOutput(Output):
    gear = serializers.UUIDField(source="held.id")
    name = serializers.CharField(source="held.name")
    doses = serializers.IntegerField()
    level = serializers.IntegerField(source="remedy.level")
    effect = serializers.CharField(source="remedy.summary")


class RateOutput(Output):
    a_day = serializers.IntegerField(source="a_day.value")
    a_week = serializers.IntegerField(source="a_week.value", help_text="On top, at the end of each whole week.")


class ChartOutput(Output):
    condition = ConditionOutput(source="health")
    injuries = InjuryOutput(source="health.notes", many=True)
    zones = ZoneOutput(source="health.zones", many=True)
    left_handed = serializers.BooleanField(source="health.condition.left_handed")
    recovery_modifiers = ModifierOutput(source="health.why_recovery.terms", many=True)
    heals_alone = RateOutput(source="alone")
    heals_under_care = RateOutput(source="under_care")
    treatments = CaseOutput(source="cases", many=True, help_text="What could be done now, the most urgent first.")
    supplies = SupplyOutput(many=True)


class TreatedOutput(Output):
    text = serializers.CharField()
    success = serializers.BooleanField()
    margin = serializers.IntegerField()
    healed = serializers.IntegerField()
    rolls = RollOutput(many=True)


class UsedOutput(Output):
    effect = serializers.CharField()


class RestedOutput(Output):
    character = serializers.UUIDField(source="character.id")
    healed = serializers.IntegerField(source="recovery.healed")
    condition = ConditionOutput(source="recovery.after")
    report = strings(source="lines")
    rolls = RollOutput(source="recovery.checks", many=True)


class PartyRestOutput(Output):
    characters = serializers.SerializerMethodField()

    @extend_schema_field(RestedOutput(many=True))
    def get_characters(self, rested: list[Rested]) -> object:
        return RestedOutput(rested, many=True).data
