from dataclasses import asdict
from typing import Any

from rest_framework import serializers

from combat.designs.models import Design
from combat.designs.rules.blueprint import Blueprint, Role
from combat.designs.rules.conversion import workings
from combat.designs.rules.parts import parts
from combat.designs.rules.record import plates, size_of
from combat.designs.rules.stock import StockDesign
from combat.designs.rules.validation import advice_on
from combat.designs.stored import PLAIN
from core.web import fields
from core.web.outputs import BookEntryOutput, Output, ValueOutput, WarningOutput, strings


class MachineWeaponOutput(ValueOutput):
    key = serializers.CharField(help_text="Empty for one whose figures a GM typed.")
    name = serializers.CharField()
    family = serializers.CharField()
    mode = serializers.CharField()
    heat = serializers.IntegerField()
    damage = serializers.IntegerField(help_text="For each shot or missile.")
    rack = serializers.IntegerField()
    minimum = serializers.IntegerField()
    short = serializers.IntegerField()
    medium = serializers.IntegerField()
    long = serializers.IntegerField()
    to_hit = serializers.IntegerField()
    shots_per_ton = serializers.IntegerField()


class DesignFittingOutput(ValueOutput):
    part = serializers.CharField(source="key")
    name = serializers.CharField()
    role = serializers.CharField(source="fitting.role")
    section = serializers.CharField(source="fitting.section")
    rear = serializers.BooleanField(source="fitting.rear")
    shots = serializers.IntegerField(source="fitting.shots")
    weapon = MachineWeaponOutput(source="fitting.weapon", allow_null=True)


class DesignPlateOutput(Output):
    points = serializers.IntegerField()
    thickness = serializers.IntegerField()
    why = serializers.CharField()


class BlueprintOutput(Output):
    name = serializers.CharField()
    chassis = serializers.CharField()
    model = serializers.CharField()
    kind = serializers.CharField()
    layout = serializers.CharField()
    size = serializers.CharField()
    tons = serializers.IntegerField()
    walk = serializers.IntegerField()
    jump = serializers.IntegerField()
    heat_sinks = serializers.IntegerField()
    double_sinks = serializers.BooleanField()
    squad_armor = serializers.IntegerField()
    clan = serializers.BooleanField()
    omni = serializers.BooleanField()
    left_actuators = serializers.IntegerField()
    right_actuators = serializers.IntegerField()
    armor = serializers.DictField(child=serializers.IntegerField(), help_text="By section.")
    armor_total = serializers.IntegerField()
    weapons = DesignFittingOutput(many=True)
    equipment = DesignFittingOutput(many=True, help_text="All else that is fitted, ammunition included.")
    unknown = strings(help_text="The names of the equipment that is not yet identified.")
    three_dice = serializers.DictField(child=DesignPlateOutput(), help_text="By location.")
    advice = WarningOutput(many=True)


class DesignOutput(BlueprintOutput):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id")
    clan_name = serializers.CharField()
    year = serializers.IntegerField(allow_null=True)
    rules_level = serializers.IntegerField(allow_null=True)
    mul_id = serializers.IntegerField(allow_null=True)
    battle_value = serializers.IntegerField(allow_null=True)
    price = fields.Money(allow_null=True)
    worth = fields.Money(help_text="Its price, or else the house's estimate.")
    flagged = serializers.BooleanField()
    secret = serializers.BooleanField()
    archived = serializers.BooleanField()

    def to_representation(self, design: Design) -> dict[str, Any]:
        worth = design.worth(design.campaign.house)
        return super().to_representation(vars(design) | _figures(design.blueprint) | {"worth": worth})


class StockDesignOutput(BookEntryOutput, BlueprintOutput):
    year = serializers.IntegerField()
    about = serializers.CharField()

    def to_representation(self, stock: StockDesign) -> dict[str, Any]:
        own = {"key": stock.key, "year": stock.year, "about": stock.about}
        return super().to_representation(_figures(stock.blueprint) | own)


def _figures(blueprint: Blueprint) -> dict[str, Any]:
    fitted = [(part, part.fitting.role) for part in parts(blueprint) if part.fitting]
    why = workings(blueprint)
    return {
        **{name: getattr(blueprint, name) for name in (*PLAIN, "name", "kind", "layout", "armor", "armor_total")},
        "unknown": blueprint.unknown,
        "size": size_of(blueprint),
        "weapons": [part for part, role in fitted if role is Role.WEAPON],
        "equipment": [part for part, role in fitted if role is not Role.WEAPON],
        "three_dice": {at: asdict(plate) | {"why": why[at]} for at, plate in plates(blueprint).items()},
        "advice": advice_on(blueprint),
    }
