"""What every suit has: its areas, the systems that are fixed in them, and what its grade builds in."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from characters.gear.rules.book import ITEMS, Item
from characters.health.rules.anatomy import Side
from characters.stats.rules import refs
from core.rulebook.tables import Row, read_table

DATA = Path(__file__).parent.parent / "data"
MACHINE_TYPE = "battle-armor"
MOST_SLOTS, MOST_ARMOR, MOST_MP = 12, 100, 20
PILOTING, GUNNERY = refs.skill("Piloting/Battlesuit"), refs.skill("Gunnery/Battlesuit")


class Grade(StrEnum):
    EXOSKELETON = "exoskeleton"
    POWER_ARMOR = "power-armor"
    BATTLE_ARMOR = "battle-armor"

    @property
    def label(self) -> str:
        return "Light power armor" if self is Grade.POWER_ARMOR else self.replace("-", " ").capitalize()


class Jets(StrEnum):
    JUMP = "jump"
    VTOL = "vtol"
    UMU = "umu"

    @property
    def label(self) -> str:
        return "Jump" if self is Jets.JUMP else self.upper()


class Power(StrEnum):
    RUNNING = "running"
    DEAD = "dead"
    DESTROYED = "destroyed"


class Area(StrEnum):
    """A quad's front legs stand in for arms."""

    HEAD = "head"
    LEFT_ARM = "left_arm"
    RIGHT_ARM = "right_arm"
    FRONT = "front"
    REAR = "rear"
    LEFT_LEG = "left_leg"
    RIGHT_LEG = "right_leg"

    @property
    def is_torso(self) -> bool:
        return self in (Area.FRONT, Area.REAR)

    def called(self, *, quad: bool) -> str:
        if self.is_torso:
            return f"{self} body"
        words = self.replace("_", " ")
        return words.replace("leg", "rear leg").replace("arm", "front leg") if quad else words


ARMS = {Side.LEFT: Area.LEFT_ARM, Side.RIGHT: Area.RIGHT_ARM}
LEGS = {Side.LEFT: Area.LEFT_LEG, Side.RIGHT: Area.RIGHT_LEG}


class System(StrEnum):
    ARM_ACTUATORS = "arm-actuators"
    COMMUNICATIONS = "communications"
    HAND = "hand"
    JET_CONTROLS = "jet-controls"
    JET_POWER = "jet-power"
    LEG_ACTUATORS = "leg-actuators"
    LIFE_SUPPORT = "life-support"
    POWER_PLANT = "power-plant"
    SENSORS = "sensors"
    OPERATOR = "operator"
    OPEN = "open"
    ROLL_AGAIN = "roll-again"

    @property
    def label(self) -> str:
        return "Empty" if self is System.OPEN else self.replace("-", " ").capitalize()


class Kind(StrEnum):
    WEAPON = "weapon"
    EQUIPMENT = "equipment"
    MOUNT = "mount"  # it keeps the slots after it for a modular weapon
    ARMOR = "armor"  # a special type, which takes up slots


def _frames() -> dict[bool, dict[Area, tuple[System, ...]]]:
    frames: dict[bool, dict[Area, tuple[System, ...]]] = {False: {}, True: {}}

    def add(row: Row) -> None:
        for body in row.split("body"):
            frames[body == "quad"][Area(row["area"])] = tuple(map(System, row.split("slots")))

    read_table(DATA / "slots.csv", add)
    return frames


FRAMES = _frames()  # by whether it is a quad


@dataclass(frozen=True, slots=True)
class Outfit:
    """What is built in, and takes up no slots."""

    sensors: tuple[str, ...]
    night_vision: bool
    radio: str
    air_hours: int
    extended_air_hours: int
    medipack: Item | None  # one to a limb
    harjel: bool


def _outfit(row: Row) -> tuple[str, Outfit]:
    air = row.integer("air_hours"), row.integer("extended_air_hours")
    medipack = ITEMS[row["medipack"]] if row["medipack"] else None
    return row["key"], Outfit(
        row.split("sensors"), row.flag("night_vision"), row["radio"], *air, medipack, row.flag("harjel")
    )


OUTFITS = dict(read_table(DATA / "outfits.csv", _outfit))
