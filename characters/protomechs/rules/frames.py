"""A ProtoMech's figures, and what they come to at the scale of a person."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import ceil

from characters.gear.rules.book import Damage, DamageType
from characters.health.rules.tactical import METRES_PER_HEX, METRES_PER_MP
from characters.protomechs.rules import house as settings
from core.dice.modifiers import Explained, Modifier, explained
from core.errors import Invalid
from core.rounding import nearest
from core.rulebook.house import HouseRules

MACHINE_TYPE = "protomech"
LIGHTEST, HEAVIEST = 2, 15
MOST_MP, MOST_ARMOR, MOST_BAR, MOST_WEAPONS = 20, 200, 10, 10
LIFTED_KG_PER_TON_AND_HAND = 50
LEAPS_FURTHER = 3
FALL_STEP_M = 6


class Chassis(StrEnum):
    BIPED = "biped"
    QUAD = "quad"
    GLIDER = "glider"


@dataclass(frozen=True, slots=True)
class Gun:
    name: str
    damage: Damage
    hexes: tuple[int, ...]  # short, medium and long
    shots_left: int | None = None  # None if it never runs out

    @property
    def ranges(self) -> tuple[int, ...]:
        return tuple(each * METRES_PER_HEX for each in self.hexes)


@dataclass(frozen=True, slots=True)
class Frame:
    name: str
    tons: int
    walk_mp: int
    armor: int
    damage: int = 0
    bar: int = MOST_BAR
    chassis: Chassis = Chassis.BIPED
    hands: int = 2
    jump_mp: int = 0
    glide_mp: int = 0
    melee_weapon: bool = False
    edp_armor: bool = False
    myomer_booster: bool = False
    guns: tuple[Gun, ...] = ()

    @property
    def armor_left(self) -> int:
        return self.armor - self.damage

    @property
    def walk_m(self) -> int:
        return self.walk_mp * METRES_PER_MP

    @property
    def run_m(self) -> int:
        """Half as much again, rounded up to a whole MP."""
        return ceil(Fraction(3 * self.walk_mp, 2)) * METRES_PER_MP

    @property
    def jump_m(self) -> int:
        return self.jump_mp * METRES_PER_MP

    @property
    def glide_m(self) -> int:
        return self.glide_mp * METRES_PER_MP

    @property
    def lifts_kg(self) -> int:
        """With every hand that it has."""
        return self.tons * self.hands * LIFTED_KG_PER_TON_AND_HAND

    def sprint_m(self, *, boosted: bool = False) -> int:
        return nearest(self.walk_mp * (Fraction(5, 2) if boosted else Fraction(2))) * METRES_PER_MP

    def climb_m(self, level: int | None, house: HouseRules) -> Explained:
        """For the pilot's level of Climbing, if they have the skill."""
        if not self.hands:
            return Explained(())
        step = 1 if house[settings.CLIMBS_IN_METRES] else METRES_PER_MP
        share, divisor = ("An eighth", 8) if level is None else ("A quarter", 4)
        own = Modifier(f"{share} of its walk, rounded", nearest(Fraction(self.walk_m, divisor * step)) * step)
        return explained(own, Modifier(f"Climbing {level}", (level or 0) * step))

    def fall_points(self, metres: int) -> int:
        return ceil(Fraction(self.tons * metres, 10 * FALL_STEP_M))


def leap_m(acrobatics: int, house: HouseRules) -> int:
    """Rounded down."""
    return LEAPS_FURTHER * (house[settings.HUMAN_LEAP_CM] + acrobatics * house[settings.ACROBATIC_LEAP_CM]) // 100


def converted(points: int, kind: DamageType, house: HouseRules) -> Damage:
    """From a weapon's damage in Total Warfare."""
    return Damage(house[settings.WEAPON_AP], kind, points * house[settings.BD_PER_POINT])


def check_frame(frame: Frame) -> None:
    if frame.chassis is Chassis.QUAD and frame.hands:
        raise Invalid("A quad has no hands.", field="hands")
    if frame.glide_mp and frame.chassis is not Chassis.GLIDER:
        raise Invalid("Only a glider has gliding MP.", field="glide_mp")
    if frame.armor_left < 0:
        raise Invalid("It cannot have lost more points than it has.", field="damage")


def check_hexes(short: int, medium: int, long: int) -> None:
    if not 0 < short <= medium <= long:
        raise Invalid("Its ranges must run from short to long.", field="medium" if medium < short else "long")
