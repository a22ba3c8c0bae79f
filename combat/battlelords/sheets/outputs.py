from dataclasses import fields
from typing import Any

from rest_framework import serializers

from combat.battlelords.armory.figures import BRACKETS
from combat.battlelords.armory.outputs import ArmorFiguresOutput, MatrixFiguresOutput, WeaponFiguresOutput
from combat.battlelords.basics.rules.kinds import Hazard, Location
from combat.battlelords.fighters.models import Battlelord
from combat.battlelords.fighters.rules import chances
from combat.battlelords.fighters.rules.fighter import Fighter
from combat.battlelords.fighters.selectors import fighter_of
from core.web.outputs import ModifierOutput, Output, strings


def _by_name(child: Any, about: str) -> serializers.DictField:
    return serializers.DictField(child=child, help_text=about)


class CarriedOutput(Output):
    id = serializers.UUIDField()
    fighter = serializers.UUIDField(source="fighter_id")


class CarriedWeaponOutput(CarriedOutput, WeaponFiguresOutput):
    rounds = serializers.IntegerField(allow_null=True)
    fault = serializers.CharField()


class CarriedArmorOutput(CarriedOutput, ArmorFiguresOutput):
    worn = serializers.BooleanField()


class CarriedMatrixOutput(CarriedOutput, MatrixFiguresOutput):
    pass


class BattlelordCoverOutput(Output):
    armor = serializers.UUIDField(source="armor_id")
    name = serializers.CharField()
    threshold = serializers.IntegerField()
    integrity = serializers.IntegerField()
    absorption = serializers.IntegerField()
    full_integrity = serializers.IntegerField()
    full_absorption = serializers.IntegerField()


class BattlelordChancesOutput(Output):
    """In percent, before any modifier of the table's."""

    skills = _by_name(serializers.IntegerField(), "By name.")
    survival = _by_name(serializers.IntegerField(), "By hazard, with what a helmet adds.")
    weapons = _by_name(
        serializers.ListField(child=serializers.IntegerField(allow_null=True)), "By id: one for each bracket."
    )
    unarmed = serializers.IntegerField()


class SheetCriticalOutput(Output):
    id = serializers.UUIDField()
    location = serializers.CharField()
    effect = serializers.CharField()
    penalty = serializers.IntegerField()
    treated = serializers.BooleanField()


class BattlelordOutput(Output):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="row.campaign_id")
    owner = serializers.UUIDField(source="row.owner_id", allow_null=True)
    name = serializers.CharField()
    hidden = serializers.BooleanField(source="row.hidden")
    archived = serializers.BooleanField(source="row.archived")
    body_points = serializers.IntegerField()
    body_points_left = serializers.IntegerField(source="fighter.body_points_left")
    damage = serializers.IntegerField()
    temporary_damage = serializers.IntegerField()
    unconscious = serializers.BooleanField()
    dead = serializers.BooleanField()
    addicted = serializers.BooleanField()
    system_shock = serializers.IntegerField()
    constitution = serializers.IntegerField()
    sprint = serializers.IntegerField()
    initiative_modifier = serializers.IntegerField()
    attribute_bonus = serializers.IntegerField()
    hand_attack_bonus = serializers.IntegerField(allow_null=True)
    parry_bonus = serializers.IntegerField()
    energy_bracket = serializers.IntegerField()
    iq_modifier = serializers.IntegerField()
    extra_power_points = serializers.IntegerField()
    power_points = serializers.IntegerField(source="fighter.power_points")
    power_points_spent = serializers.IntegerField()
    power_points_left = serializers.IntegerField(source="fighter.power_points_left")
    encumbrance = serializers.IntegerField(source="fighter.encumbrance.value")
    skills = _by_name(serializers.IntegerField(), "Levels.")
    survival = _by_name(serializers.IntegerField(), "The body's own chances.")
    chances = BattlelordChancesOutput()
    locations = _by_name(BattlelordCoverOutput(allow_null=True), "The armor that meets a hit there, or null.")
    weapons = CarriedWeaponOutput(source="row.weapons", many=True)
    armor = CarriedArmorOutput(source="row.armor", many=True)
    matrices = CarriedMatrixOutput(source="row.matrices", many=True)
    criticals = SheetCriticalOutput(source="row.criticals", many=True)
    notes = serializers.CharField(source="row.notes")

    def to_representation(self, row: Battlelord) -> dict[str, Any]:
        fighter = fighter_of(row)
        plain = {each.name: getattr(fighter, each.name) for each in fields(fighter)}
        locations = {location: fighter.cover(location) for location in Location}
        derived = {"row": row, "fighter": fighter, "locations": locations, "chances": _chances(fighter)}
        return super().to_representation(plain | derived)


def _chances(fighter: Fighter) -> dict[str, Any]:
    attacks = {each.id: [chances.attack(fighter, each, bracket) for bracket in BRACKETS] for each in fighter.weapons}
    return {
        "skills": {name: chances.skill_check(fighter, name).needs for name in fighter.skills},
        "survival": {hazard: chances.survival(fighter, hazard).needs for hazard in Hazard},
        "weapons": {pk: [check and check.needs for check in checks] for pk, checks in attacks.items()},
        "unarmed": chances.unarmed_attack(fighter).needs,
    }


class BattlelordOddsOutput(Output):
    label: Any = serializers.CharField(source="check.label")
    terms = ModifierOutput(source="check.terms", many=True)
    needs = serializers.IntegerField(source="check.needs", help_text="The highest d100 that succeeds.")
    chance = serializers.FloatField(source="check.chance")


class BattlelordRollOutput(Output):
    text = serializers.CharField()
    terms = ModifierOutput(source="result.check.terms", many=True)
    needs = serializers.IntegerField(source="result.check.needs")
    roll = serializers.IntegerField(source="result.roll.total")
    success = serializers.BooleanField(source="result.success")
    malfunction = serializers.BooleanField(source="result.fumble")
    damage = serializers.IntegerField(allow_null=True)


class GeneratedMatrixOutput(Output):
    text = serializers.CharField()
    cost = serializers.IntegerField()
    damage = serializers.IntegerField(allow_null=True)


class CreatedBattlelordOutput(Output):
    kind = serializers.CharField(default="fighter")
    id = serializers.UUIDField()
    name = serializers.CharField()


class BattlelordImportOutput(Output):
    format = serializers.CharField(default="Musterbook")
    fighters = strings(source="names")
    created = CreatedBattlelordOutput(many=True)
