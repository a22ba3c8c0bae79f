from rest_framework import serializers

from combat.megamek.rules.forces import Fate
from core.records import Record
from core.web.outputs import Output, ValueOutput, strings


class ImportedRecordOutput(Output):
    kind = serializers.SerializerMethodField(help_text="“design” or “machine”.")
    id = serializers.UUIDField()
    name = serializers.CharField()

    def get_kind(self, record: Record) -> str:
        return str(record._meta.model_name)


class NewDesignOutput(ValueOutput):
    name = serializers.CharField()
    tons = serializers.IntegerField()


class SkippedOutput(ValueOutput):
    name = serializers.CharField()
    why = serializers.CharField()


class DesignIntakeOutput(Output):
    format = serializers.CharField(default="MegaMek designs")
    new = NewDesignOutput(many=True)
    created = ImportedRecordOutput(many=True)
    unchanged = ImportedRecordOutput(many=True, help_text="Here already, as the file has them.")
    kept = ImportedRecordOutput(many=True, help_text="Here already with other figures, and left alone.")
    replaced = ImportedRecordOutput(many=True)
    matched = ImportedRecordOutput(many=True, help_text="Machines that were waiting for one of these designs.")
    skipped = SkippedOutput(many=True)
    unknown_equipment = strings()


class ForceUnitOutput(ValueOutput):
    number = serializers.IntegerField(source="unit.number")
    name = serializers.CharField(source="unit.design")
    design = serializers.UUIDField(source="design.pk", allow_null=True)
    fate = serializers.ChoiceField(list(Fate), source="unit.fate", allow_null=True)
    pilot_name = serializers.CharField(source="unit.warrior.name")
    gunnery = serializers.IntegerField(source="unit.warrior.gunnery")
    piloting = serializers.IntegerField(source="unit.warrior.piloting")
    hits = serializers.IntegerField(source="unit.warrior.hits")
    namesake = serializers.UUIDField(source="namesake.pk", allow_null=True)
    damage = serializers.IntegerField(allow_null=True)
    criticals = serializers.IntegerField(allow_null=True)


class ForceIntakeOutput(Output):
    format = serializers.CharField(default="MegaMek force")
    units = ForceUnitOutput(source="arrivals", many=True)
    created = ImportedRecordOutput(many=True)
    skipped = SkippedOutput(many=True)
