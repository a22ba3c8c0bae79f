"""The figures' inputs serve a campaign's list and a fighter's own copy alike. What is left out stays as it was."""

from typing import Any

from rest_framework import serializers

from combat.battlelords.basics.rules.kinds import Hazard, WeaponType
from core import limits
from core.dice.expression import LONGEST, Expression
from core.errors import Invalid
from core.web import fields
from core.web.inputs import Input

MOST_POINTS = 9999


class DamageField(fields.Line):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(LONGEST, help_text="Dice, such as 2d4 or d6+1.", required=False, **kwargs)

    def to_internal_value(self, data: str) -> str:
        try:
            return str(Expression.parse(super().to_internal_value(data)))
        except Invalid as error:
            raise serializers.ValidationError(error.message) from None


def _whole(low: int, high: int, **kwargs: Any) -> fields.Whole:
    return fields.Whole(low, high, required=False, **kwargs)


def _bracket() -> fields.Whole:
    return _whole(-200, 300, allow_null=True, help_text="The base chance. Null is out of range.")


def _words(length: int = limits.NAME_LENGTH) -> fields.Line:
    return fields.Line(length, required=False, allow_blank=True)


class WeaponFiguresInput(Input):
    name = fields.Line(required=False)
    type = fields.Option(WeaponType, required=False)
    skill = _words()
    bracket_1 = _bracket()
    bracket_2 = _bracket()
    bracket_3 = _bracket()
    bracket_4 = _bracket()
    bracket_5 = _bracket()
    bracket_6 = _bracket()
    bracket_7 = _bracket()
    bracket_8 = _bracket()
    malfunction = _whole(1, 100, allow_null=True, help_text="The lowest attack roll that is one.")
    system_shock = _whole(0, 100, help_text="Its chance to survive a drop.")
    rate_of_fire = _whole(1, 100, help_text="Rounds or blows in each period.")
    period = _whole(1, 30, help_text="In segments.")
    quantity = _whole(1, MOST_POINTS, allow_null=True, help_text="The rounds that it holds.")
    damage = DamageField()
    parry = _whole(-100, 200, allow_null=True)
    integrity_reduction = _whole(0, MOST_POINTS, allow_null=True, help_text="Null where the chart decides.")
    encumbrance = _whole(0, MOST_POINTS)
    price = _whole(0, 10**9, allow_null=True, help_text="Null where it is not known.")


class ArmorFiguresInput(Input):
    name = fields.Line(required=False)
    threshold = _whole(0, MOST_POINTS)
    head_integrity = _whole(0, MOST_POINTS)
    chest_integrity = _whole(0, MOST_POINTS)
    abdomen_integrity = _whole(0, MOST_POINTS)
    arm_integrity = _whole(0, MOST_POINTS)
    leg_integrity = _whole(0, MOST_POINTS)
    head_absorption = _whole(0, MOST_POINTS)
    chest_absorption = _whole(0, MOST_POINTS)
    abdomen_absorption = _whole(0, MOST_POINTS)
    arm_absorption = _whole(0, MOST_POINTS)
    leg_absorption = _whole(0, MOST_POINTS)
    encumbrance = _whole(0, MOST_POINTS)
    electricity = _whole(0, 200)
    emp = _whole(0, 200)
    fire = _whole(0, 200)
    cold = _whole(0, 200)
    mental = _whole(0, 200, help_text="Added to its wearer's.")


class MatrixFiguresInput(Input):
    name = fields.Line(required=False)
    bracket = _whole(1, 9)
    cost = _whole(0, 999, help_text="In Power Points.")
    generation_time = _whole(1, 999, help_text="In segments.")
    range_m = _whole(0, 1_000_000, help_text="0 is touch.")
    damage = DamageField(allow_blank=True)
    boost = _whole(0, 999, help_text="Damage for each extra Power Point.")
    resisted_by = fields.Option(Hazard, required=False, allow_blank=True)
    duration = _words()
    area = _words()
    effect = _words(limits.LINE_LENGTH)


class ListingInput(Input):
    campaign = serializers.UUIDField(source="campaign_id")
    copy_of = fields.Line(required=False, help_text="The name or key of an entry that gives whatever is left out.")
    corrects = fields.Line(required=False, help_text="The same, for an entry of the primer whose place this takes.")


class NewListedWeaponInput(ListingInput, WeaponFiguresInput):
    pass


class NewListedArmorInput(ListingInput, ArmorFiguresInput):
    pass


class NewListedMatrixInput(ListingInput, MatrixFiguresInput):
    pass
