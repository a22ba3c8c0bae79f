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


class Slot(StrEnum):
    """What a Point may hold: a 'Mech of one class, or another arm of any weight."""

    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"
    ASSAULT = "assault"
    VEHICLE = "vehicle"
    FIGHTER = "fighter"
    BATTLE_ARMOR = "battle_armor"
    PROTOMECH = "protomech"

    @property
    def weight(self) -> WeightClass | None:
        return next((each for each in WeightClass if each.value == self.value), None)

    @property
    def arm(self) -> Arm:
        return Arm.MECH if self.weight else Arm(self.value)

    @property
    def label(self) -> str:
        if self.weight:
            return f"{self.capitalize()} 'Mech"
        return "ProtoMech" if self is Slot.PROTOMECH else self.replace("_", " ").capitalize()


def mech_class(tons: int) -> WeightClass:
    heaviest = {WeightClass.LIGHT: 35, WeightClass.MEDIUM: 55, WeightClass.HEAVY: 75}
    return next((weight for weight, most in heaviest.items() if tons <= most), WeightClass.ASSAULT)
