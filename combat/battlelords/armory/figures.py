"""The columns of a weapon, a piece of armor and a matrix.

A campaign's list and a fighter each hold their own copy, so editing or deleting an entry cannot reach its users,
and an exported fighter opens anywhere.
"""

from django.db import models

from combat.battlelords.basics.rules.kinds import Hazard, Location, WeaponType
from core import limits
from core.dice.expression import LONGEST, Expression
from core.records import NamedRecord, choices

BRACKETS = range(1, 9)


class WeaponFigures(NamedRecord):
    type = models.CharField(max_length=20, choices=choices(WeaponType))
    skill = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    # The base chance in each range bracket. Null is out of range.
    bracket_1 = models.SmallIntegerField(null=True)
    bracket_2 = models.SmallIntegerField(null=True)
    bracket_3 = models.SmallIntegerField(null=True)
    bracket_4 = models.SmallIntegerField(null=True)
    bracket_5 = models.SmallIntegerField(null=True)
    bracket_6 = models.SmallIntegerField(null=True)
    bracket_7 = models.SmallIntegerField(null=True)
    bracket_8 = models.SmallIntegerField(null=True)
    malfunction = models.PositiveSmallIntegerField(null=True, help_text="The lowest attack roll that is one.")
    system_shock = models.PositiveSmallIntegerField(help_text="Its chance to survive a drop.")
    rate_of_fire = models.PositiveSmallIntegerField(default=1, help_text="Rounds or blows in each period.")
    period = models.PositiveSmallIntegerField(default=1, help_text="In segments.")
    quantity = models.PositiveSmallIntegerField(null=True, help_text="The rounds that it holds.")
    damage = models.CharField(max_length=LONGEST)
    parry = models.SmallIntegerField(null=True)
    integrity_reduction = models.PositiveSmallIntegerField(null=True, help_text="Null where the chart decides.")
    encumbrance = models.PositiveSmallIntegerField(default=0)
    price = models.PositiveIntegerField(null=True, help_text="Null where it is not known.")

    class Meta:
        abstract = True

    @property
    def brackets(self) -> tuple[int | None, ...]:
        return tuple(getattr(self, f"bracket_{number}") for number in BRACKETS)

    @property
    def damage_dice(self) -> Expression:
        return Expression.parse(self.damage)


class ArmorFigures(NamedRecord):
    """It covers the parts for which it has Integrity."""

    threshold = models.PositiveSmallIntegerField()
    head_integrity = models.PositiveSmallIntegerField(default=0)
    chest_integrity = models.PositiveSmallIntegerField(default=0)
    abdomen_integrity = models.PositiveSmallIntegerField(default=0)
    arm_integrity = models.PositiveSmallIntegerField(default=0)
    leg_integrity = models.PositiveSmallIntegerField(default=0)
    head_absorption = models.PositiveSmallIntegerField(default=0)
    chest_absorption = models.PositiveSmallIntegerField(default=0)
    abdomen_absorption = models.PositiveSmallIntegerField(default=0)
    arm_absorption = models.PositiveSmallIntegerField(default=0)
    leg_absorption = models.PositiveSmallIntegerField(default=0)
    encumbrance = models.PositiveSmallIntegerField(default=0)
    # The armor's own survival rolls.
    electricity = models.PositiveSmallIntegerField(default=0)
    emp = models.PositiveSmallIntegerField(default=0)
    fire = models.PositiveSmallIntegerField(default=0)
    cold = models.PositiveSmallIntegerField(default=0)
    mental = models.PositiveSmallIntegerField(default=0, help_text="Added to its wearer's.")

    class Meta:
        abstract = True

    def integrity_at(self, location: Location) -> int:
        return int(getattr(self, f"{location.part}_integrity"))

    def absorption_at(self, location: Location) -> int:
        return int(getattr(self, f"{location.part}_absorption"))


class MatrixFigures(NamedRecord):
    bracket = models.PositiveSmallIntegerField(default=1)
    cost = models.PositiveSmallIntegerField(default=1, help_text="In Power Points.")
    generation_time = models.PositiveSmallIntegerField(help_text="In segments.")
    range_m = models.PositiveIntegerField(help_text="0 is touch.")
    damage = models.CharField(max_length=LONGEST, blank=True)
    boost = models.PositiveSmallIntegerField(default=0, help_text="Damage for each extra Power Point.")
    resisted_by = models.CharField(max_length=20, choices=choices(Hazard), blank=True)
    duration = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    area = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    effect = models.CharField(max_length=limits.LINE_LENGTH, blank=True)

    class Meta:
        abstract = True
