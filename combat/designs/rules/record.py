"""The three-dice record: points and thickness by location, and the size of the target."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from combat.designs.rules.blueprint import Blueprint, Kind, Layout, Section, Size
from combat.designs.rules.weapons import DATA
from core.rulebook.tables import read_table

TORSO_SHARE = Fraction(3, 4)
MECH_SIZES = {40: Size.MEDIUM, 60: Size.BIG, 80: Size.HUGE}  # by the heaviest of each
VEHICLE_SIZES = {15: Size.SMALL, 40: Size.MEDIUM, 60: Size.BIG}


class Location(StrEnum):
    HEAD = "head"
    TORSO = "torso"
    REAR = "rear"
    LEFT_ARM = "left_arm"
    RIGHT_ARM = "right_arm"
    LEFT_LEG = "left_leg"
    RIGHT_LEG = "right_leg"
    BODY = "body"
    TURRET = "turret"
    TRACKS = "tracks"
    SQUAD = "squad"

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


@dataclass(frozen=True, slots=True)
class Plate:
    points: int
    thickness: int


@dataclass(frozen=True, slots=True)
class Structure:
    head: int
    center_torso: int
    side_torso: int
    arm: int
    leg: int


@dataclass(frozen=True, slots=True)
class Thickness:
    head: int
    torso: int
    legs: int
    arms: int


def _figures(name: str) -> tuple[list[int], ...]:
    return read_table(DATA / name, lambda row: [int(cell) for cell in row.values()])


STRUCTURE = {tons: Structure(*points) for tons, *points in _figures("structure.csv")}
THICKNESS = {heaviest: Thickness(*figures) for heaviest, *figures in _figures("thickness.csv")}


def location_of(section: Section) -> Location:
    """The three torsos are one, and the red die cannot find a tripod's third leg."""
    return Location(section) if section.name in Location.__members__ else Location.TORSO


def size_of(blueprint: Blueprint) -> Size:
    if blueprint.size:
        return blueprint.size
    if blueprint.kind is Kind.INFANTRY:
        return Size.TINY
    sizes, largest = (MECH_SIZES, Size.GARGANTUAN) if blueprint.kind is Kind.MECH else (VEHICLE_SIZES, Size.HUGE)
    size = next((size for heaviest, size in sizes.items() if blueprint.tons <= heaviest), largest)
    return Size.MEDIUM if blueprint.layout is Layout.VTOL and size is Size.SMALL else size


def plates(blueprint: Blueprint) -> dict[Location, Plate]:
    armor = {section: blueprint.armor.get(section, 0) for section in Section}
    if blueprint.kind is Kind.INFANTRY:
        return {Location.SQUAD: Plate(armor[Section.SQUAD], blueprint.squad_armor)}
    thick = THICKNESS[min(heaviest for heaviest in THICKNESS if heaviest >= min(blueprint.tons, max(THICKNESS)))]
    if blueprint.kind is Kind.VEHICLE:
        found = {Section.BODY: thick.torso, Section.TURRET: thick.arms, Section.TRACKS: thick.legs}
        return {Location(part): Plate(armor[part], thickness) for part, thickness in found.items() if armor[part]}
    return _mech_plates(blueprint, armor, thick)


def _mech_plates(blueprint: Blueprint, armor: dict[Section, int], thick: Thickness) -> dict[Location, Plate]:
    frame = STRUCTURE[blueprint.tons]
    inside = frame.center_torso + frame.side_torso
    front = armor[Section.CENTER_TORSO] + max(armor[Section.LEFT_TORSO], armor[Section.RIGHT_TORSO])
    rear = armor[Section.CENTER_REAR] + max(armor[Section.LEFT_REAR], armor[Section.RIGHT_REAR])
    arm = Plate(frame.leg, thick.legs) if blueprint.layout is Layout.QUAD else Plate(frame.arm, thick.arms)
    return {
        Location.HEAD: Plate(armor[Section.HEAD] + frame.head, thick.head),
        Location.TORSO: Plate(int((front + inside) * TORSO_SHARE), thick.torso),
        Location.REAR: Plate(int((rear + Fraction(inside, 2)) * TORSO_SHARE), thick.torso - 1),
        Location.LEFT_ARM: Plate(armor[Section.LEFT_ARM] + arm.points, arm.thickness),
        Location.RIGHT_ARM: Plate(armor[Section.RIGHT_ARM] + arm.points, arm.thickness),
        Location.LEFT_LEG: Plate(armor[Section.LEFT_LEG] + frame.leg, thick.legs),
        Location.RIGHT_LEG: Plate(armor[Section.RIGHT_LEG] + frame.leg, thick.legs),
    }
