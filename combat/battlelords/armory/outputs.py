"""The figures' outputs read a record or a mapping, and give what the figures' inputs take."""

from typing import Any

from rest_framework import serializers

from combat.battlelords.armory.racks import Entry
from core.web.outputs import Output


def _whole(*, null: bool = False) -> serializers.IntegerField:
    return serializers.IntegerField(allow_null=null)


class WeaponFiguresOutput(Output):
    name = serializers.CharField()
    type = serializers.CharField()
    skill = serializers.CharField()
    bracket_1 = _whole(null=True)
    bracket_2 = _whole(null=True)
    bracket_3 = _whole(null=True)
    bracket_4 = _whole(null=True)
    bracket_5 = _whole(null=True)
    bracket_6 = _whole(null=True)
    bracket_7 = _whole(null=True)
    bracket_8 = _whole(null=True)
    malfunction = _whole(null=True)
    system_shock = _whole()
    rate_of_fire = _whole()
    period = _whole()
    quantity = _whole(null=True)
    damage = serializers.CharField()
    parry = _whole(null=True)
    integrity_reduction = _whole(null=True)
    encumbrance = _whole()
    price = _whole(null=True)


class ArmorFiguresOutput(Output):
    name = serializers.CharField()
    threshold = _whole()
    head_integrity = _whole()
    chest_integrity = _whole()
    abdomen_integrity = _whole()
    arm_integrity = _whole()
    leg_integrity = _whole()
    head_absorption = _whole()
    chest_absorption = _whole()
    abdomen_absorption = _whole()
    arm_absorption = _whole()
    leg_absorption = _whole()
    encumbrance = _whole()
    electricity = _whole()
    emp = _whole()
    fire = _whole()
    cold = _whole()
    mental = _whole()


class MatrixFiguresOutput(Output):
    name = serializers.CharField()
    bracket = _whole()
    cost = _whole()
    generation_time = _whole()
    range_m = _whole()
    damage = serializers.CharField()
    boost = _whole()
    resisted_by = serializers.CharField()
    duration = serializers.CharField()
    area = serializers.CharField()
    effect = serializers.CharField()


class ListingOutput(Output):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id")
    corrects = serializers.CharField(help_text="The key of the primer's entry whose place it takes, if any.")
    archived = serializers.BooleanField()


class ListedWeaponOutput(ListingOutput, WeaponFiguresOutput):
    pass


class ListedArmorOutput(ListingOutput, ArmorFiguresOutput):
    pass


class ListedMatrixOutput(ListingOutput, MatrixFiguresOutput):
    pass


class ArmoryEntryOutput(Output):
    key = serializers.CharField()
    id = serializers.UUIDField(allow_null=True, help_text="Null for the primer's own.")
    origin = serializers.CharField(help_text="primer, corrected or campaign.")

    def to_representation(self, instance: Entry) -> dict[str, Any]:
        about = {"key": instance.key, "id": instance.row and instance.row.pk, "origin": instance.origin}
        return super().to_representation({**about, **instance.figures})


class ArmoryWeaponOutput(ArmoryEntryOutput, WeaponFiguresOutput):
    pass


class ArmoryArmorOutput(ArmoryEntryOutput, ArmorFiguresOutput):
    pass


class ArmoryMatrixOutput(ArmoryEntryOutput, MatrixFiguresOutput):
    pass


class ArmoryOutput(Output):
    weapons = ArmoryWeaponOutput(many=True)
    armor = ArmoryArmorOutput(many=True)
    matrices = ArmoryMatrixOutput(many=True)
