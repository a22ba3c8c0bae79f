"""What kind of force a unit is, as employers see it."""

from enum import StrEnum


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
