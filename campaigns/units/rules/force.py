"""What kind of force a unit is, as employers see it."""

from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction

from campaigns.units.rules.pay import Wage


class Size(StrEnum):
    LANCE = "lance"
    COMPANY = "company"
    BATTALION = "battalion"
    REGIMENT = "regiment"
    BRIGADE = "brigade"

    @property
    def small(self) -> bool:
        return self is Size.LANCE

    @property
    def large(self) -> bool:
        """Two regiments or more."""
        return self is Size.BRIGADE


class ForceType(StrEnum):
    BATTLEMECHS = "battlemechs"
    AEROSPACE = "aerospace"
    ARMOR = "armor"
    INFANTRY = "infantry"
    BATTLE_ARMOR = "battle armor"
    SPECIAL_FORCES = "special forces"

    @property
    def label(self) -> str:
        return "BattleMechs" if self is ForceType.BATTLEMECHS else self.capitalize()


# Three of each make the next, and a brigade is two regiments.
FEWEST_LANCES = {Size.BRIGADE: 54, Size.REGIMENT: 27, Size.BATTALION: 9}


def size_of(wages: Iterable[Wage]) -> Size | None:
    """What those who fight add up to, if there are any."""
    lances = sum(
        Fraction(each.count, each.role.per_lance) for each in wages if each.status.paid and each.role.per_lance
    )
    if lances <= 1:
        return Size.LANCE if lances else None
    return next((size for size, fewest in FEWEST_LANCES.items() if lances >= fewest), Size.COMPANY)
