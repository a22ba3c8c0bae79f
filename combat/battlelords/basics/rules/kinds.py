from enum import StrEnum


class Location(StrEnum):
    HEAD = "head"
    CHEST = "chest"
    ABDOMEN = "abdomen"
    LEFT_ARM = "left_arm"
    RIGHT_ARM = "right_arm"
    LEFT_LEG = "left_leg"
    RIGHT_LEG = "right_leg"

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()

    @property
    def part(self) -> str:
        """Armor lists one figure for both arms, and one for both legs."""
        return self.rpartition("_")[2]


class Hazard(StrEnum):
    """What a survival roll resists."""

    ELECTRICITY = "electricity"
    EMP = "emp"
    FIRE = "fire"
    COLD = "cold"
    CHEMICAL = "chemical"
    RADIATION = "radiation"
    SONIC = "sonic"
    MENTAL = "mental"

    @property
    def label(self) -> str:
        return "EMP" if self is Hazard.EMP else self.capitalize()


class WeaponType(StrEnum):
    """The charts for automatic fire, malfunctions and lost Integrity go by it."""

    HAND = "hand"
    PROJECTILE = "projectile"
    LASER = "laser"
    PULSE = "pulse"
    OTHER = "other"

    @property
    def label(self) -> str:
        return self.capitalize()
