"""A design in the board game's own terms, from which its three-dice record is derived."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from combat.designs.rules.weapons import MachineWeapon

# An arm's, counted from the shoulder. Many end at the upper or the lower arm.
FEWEST_ACTUATORS, ALL_ACTUATORS = 2, 4


class Kind(StrEnum):
    MECH = "mech"
    VEHICLE = "vehicle"
    INFANTRY = "infantry"


class Layout(StrEnum):
    BIPED = "biped"
    QUAD = "quad"
    TRIPOD = "tripod"
    LAM = "lam"
    TRACKED = "tracked"
    WHEELED = "wheeled"
    HOVER = "hover"
    VTOL = "vtol"
    SQUAD = "squad"

    @property
    def kind(self) -> Kind:
        if self is Layout.SQUAD:
            return Kind.INFANTRY
        return Kind.MECH if self in (Layout.BIPED, Layout.QUAD, Layout.TRIPOD, Layout.LAM) else Kind.VEHICLE


class Size(StrEnum):
    TINY = "tiny"
    SMALL = "small"
    MEDIUM = "medium"
    BIG = "big"
    HUGE = "huge"
    GARGANTUAN = "gargantuan"


class Section(StrEnum):
    """Where a design has armor and equipment. A quad's front legs are its arms."""

    HEAD = "head"
    CENTER_TORSO = "center_torso"
    LEFT_TORSO = "left_torso"
    RIGHT_TORSO = "right_torso"
    CENTER_REAR = "center_rear"
    LEFT_REAR = "left_rear"
    RIGHT_REAR = "right_rear"
    LEFT_ARM = "left_arm"
    RIGHT_ARM = "right_arm"
    LEFT_LEG = "left_leg"
    RIGHT_LEG = "right_leg"
    CENTER_LEG = "center_leg"
    BODY = "body"
    TURRET = "turret"
    TRACKS = "tracks"
    SQUAD = "squad"

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


class Role(StrEnum):
    WEAPON = "weapon"
    AMMUNITION = "ammunition"
    HEAT_SINK = "heat_sink"
    JUMP_JET = "jump_jet"
    EQUIPMENT = "equipment"  # known, and with no effect under these rules
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Fitting:
    """One item, however many slots it fills. What every machine of a layout has, such as a gyro, is not listed."""

    name: str
    role: Role
    section: Section
    weapon: MachineWeapon | None = None  # what it is, or what its ammunition is for
    rear: bool = False
    shots: int = 0


@dataclass(frozen=True, slots=True)
class Blueprint:
    chassis: str
    model: str
    layout: Layout
    tons: int
    walk: int
    armor: Mapping[Section, int]  # a vehicle's includes its structure, and a squad's counts its troopers
    jump: int = 0
    heat_sinks: int = 0
    double_sinks: bool = False
    fittings: tuple[Fitting, ...] = ()
    size: Size | None = None  # None to go by its tonnage
    squad_armor: int = 0  # the thickness of infantry
    clan: bool = False
    omni: bool = False
    left_actuators: int = ALL_ACTUATORS
    right_actuators: int = ALL_ACTUATORS

    @property
    def name(self) -> str:
        return f"{self.chassis} {self.model}".strip()

    @property
    def kind(self) -> Kind:
        return self.layout.kind

    @property
    def armor_total(self) -> int:
        return sum(self.armor.values())

    @property
    def unknown(self) -> list[str]:
        """The names of the equipment that nobody has yet identified."""
        return sorted({fitting.name for fitting in self.fittings if fitting.role is Role.UNKNOWN})
