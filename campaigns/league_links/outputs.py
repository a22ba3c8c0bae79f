from rest_framework import serializers

from combat.megamek.outputs import ImportedRecordOutput, SkippedOutput
from core.web.outputs import Output, strings


class ValuedUnitOutput(Output):
    record = ImportedRecordOutput(help_text="Of the kind “design” or “element”.")
    force = serializers.CharField(allow_null=True)
    listed_as = serializers.CharField(source="listing.name")
    battle_value_before = serializers.IntegerField(source="before", allow_null=True)
    battle_value = serializers.IntegerField(source="after")
    changes = strings(help_text="The names of the figures that the file changes.")


class ValuationOutput(Output):
    format = serializers.CharField(default="Battle Values")
    matched = ValuedUnitOutput(many=True)
    unmatched = strings(help_text="In the file, and not here.")
    unlisted = strings(help_text="Here with no Battle Value, and not in the file.")
    skipped = SkippedOutput(many=True)


class DeploymentOutput(Output):
    battle = serializers.UUIDField(source="battle.pk")
    left_out = SkippedOutput(many=True, help_text="What cannot fight under the three-dice rules.")


class BattleReadingOutput(Output):
    id = serializers.UUIDField(source="element.pk")
    name = serializers.CharField(source="element.name")
    place = serializers.CharField()
    condition = serializers.IntegerField(source="state.wear")
    why = serializers.CharField(help_text="For the Condition that was suggested.")
    unsure = serializers.BooleanField(help_text="Without a design, a file cannot say how much armor was lost.")
    needs_reload = serializers.BooleanField(source="state.needs_reload")
    crew_hits = serializers.IntegerField(source="state.crew_hits")
    crew_dead = serializers.IntegerField(source="state.crew_dead")


class BattleReportOutput(Output):
    read_from = serializers.CharField(source="source")
    elements = BattleReadingOutput(source="readings", many=True)
