"""The words in which a Trinary is described."""

from enum import IntEnum, StrEnum


class Arm(StrEnum):
    MECH = "mech"
    VEHICLE = "vehicle"
    FIGHTER = "fighter"
    BATTLE_ARMOR = "battle_armor"
    PROTOMECH = "protomech"

    @property
    def strength(self) -> int:
        """How many make a Point."""
        return {Arm.MECH: 1, Arm.VEHICLE: 2, Arm.FIGHTER: 2}.get(self, 5)


class WeightClass(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"
    ASSAULT = "assault"


class Post(StrEnum):
    WARRIOR = "warrior"
    STAR_COMMANDER = "star_commander"
    AVATAR = "avatar"


class Wear(IntEnum):
    """The rules' Condition, with 0 for a unit that needs nothing."""

    WHOLE = 0
    SCRATCHED = 1
    DAMAGED = 2
    CRIPPLED = 3
    DESTROYED = 4
