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
