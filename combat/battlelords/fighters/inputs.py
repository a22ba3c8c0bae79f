from typing import Any

from rest_framework import serializers

from combat.battlelords.armory.inputs import MOST_POINTS, ArmorFiguresInput, WeaponFiguresInput
from combat.battlelords.basics.rules.kinds import Hazard
from combat.battlelords.fighters.kits import MOST_CARRIED
from combat.battlelords.fighters.rules.power import HIGHEST_BRACKET
from combat.battlelords.fighters.rules.rolls import Test
from core import limits
from core.dice.modifiers import Modifier
from core.web import fields
from core.web.inputs import Data, Input, ModifierInput

HIGHEST_LEVEL = 99
MOST_DAMAGE = 10**9


def _whole(low: int, high: int, **options: Any) -> fields.Whole:
    return fields.Whole(low, high, required=False, **options)


class Names(serializers.ListField):
    """Entries of the armory. A single name needs no list."""

    def __init__(self) -> None:
        about = "Names in the armory: a list, or just one."
        super().__init__(child=fields.Line(), max_length=MOST_CARRIED, required=False, help_text=about)

    def to_internal_value(self, data: Any) -> list[Any]:
        return super().to_internal_value([data] if isinstance(data, str) else data)


class Levels(fields.ByName):
    def to_internal_value(self, data: Any) -> dict[str, Any]:
        levels = super().to_internal_value(data)
        return {fields.Line().run_validation(name): level for name, level in levels.items()}


class Chances(fields.ByName):
    def to_internal_value(self, data: Any) -> dict[str, Any]:
        chances = super().to_internal_value(data)
        return {fields.Option(Hazard).run_validation(name): chance for name, chance in chances.items()}


class BattlelordFiguresInput(Input):
    name = fields.Line(required=False)
    body_points = _whole(1, MOST_POINTS)
    system_shock = _whole(0, 100, help_text="The chance to stay conscious.")
    constitution = _whole(0, 999)
    sprint = _whole(0, 999, help_text="Metres in a segment.")
    initiative_modifier = _whole(-99, 99, help_text="Lower acts sooner.")
    attribute_bonus = _whole(-200, 200, help_text="Added to shots.")
    hand_attack_bonus = _whole(-200, 200, allow_null=True, help_text="Null where the skill gives it.")
    parry_bonus = _whole(-200, 200)
    energy_bracket = _whole(0, HIGHEST_BRACKET, help_text="0 for one who uses no matrices.")
    iq_modifier = _whole(-99, 99)
    extra_power_points = _whole(0, 999, help_text="From brackets after the first.")
    notes = fields.Text()
    power_points_spent = _whole(0, MOST_POINTS)
    hidden = serializers.BooleanField(required=False, help_text="As GM, keep even its name from the other players.")
    skills = Levels(
        child=fields.Whole(0, HIGHEST_LEVEL, allow_null=True), required=False, help_text="Levels. Null removes a skill."
    )
    survival = Chances(child=fields.Whole(0, 200), required=False, help_text=f"Chances for: {', '.join(Hazard)}.")


class ArrivingBattlelordInput(BattlelordFiguresInput):
    """A fighter may arrive hurt. From then on its condition follows its wounds."""

    damage = _whole(0, MOST_DAMAGE)
    temporary_damage = _whole(0, MOST_DAMAGE)
    unconscious = serializers.BooleanField(required=False)
    dead = serializers.BooleanField(required=False)
    addicted = serializers.BooleanField(required=False)


class BattlelordEditInput(BattlelordFiguresInput):
    owner = serializers.UUIDField(
        source="owner_id",
        required=False,
        allow_null=True,
        help_text="As GM: a member's user, or null for the GM's own.",
    )


class NewBattlelordInput(ArrivingBattlelordInput, BattlelordEditInput):
    campaign = serializers.UUIDField(source="campaign_id")
    name = fields.Line()
    body_points = fields.Whole(1, MOST_POINTS)
    weapons = Names()
    armor = Names()
    matrices = Names()


class BattlelordSkillInput(Input):
    skill = fields.Line()
    level = fields.Whole(0, HIGHEST_LEVEL, allow_null=True, help_text="Null removes it.")


class TakeFromArmoryInput(Input):
    fighter = serializers.UUIDField(source="fighter_id")
    name = fields.Line(help_text="Its name or key in the armory.")


class CarriedWeaponInput(WeaponFiguresInput):
    rounds = _whole(0, MOST_POINTS, allow_null=True, help_text="Those left in it.")
    fault = fields.Line(limits.LINE_LENGTH, required=False, allow_blank=True, help_text="Empty for one that works.")


class CarriedArmorInput(ArmorFiguresInput):
    worn = serializers.BooleanField(required=False)


class PercentModifierInput(ModifierInput):
    value = fields.Whole(-500, 500)

    def validate(self, attrs: Data) -> Modifier:
        return Modifier(attrs.get("label", "Modifier"), attrs["value"])


class BattlelordOddsInput(Input):
    test = fields.Option(Test)
    skill = fields.Line(required=False, help_text="One that the fighter lacks is at level 0.")
    hazard = fields.Option(Hazard, required=False)
    armor = serializers.UUIDField(source="armor_id", required=False, help_text="For the armor's own survival roll.")
    weapon = serializers.UUIDField(source="weapon_id", required=False, help_text="An attack without one is unarmed.")
    bracket = _whole(1, 8)
    modifiers: Any = serializers.ListSerializer(child=PercentModifierInput(), required=False, max_length=20)


class BattlelordRollInput(BattlelordOddsInput):
    dice = fields.Dice(["check", "malfunction", "damage"])


class GenerateMatrixInput(Input):
    boost = _whole(0, 999, help_text="Extra Power Points.")
    dice = fields.Dice(["damage"])
