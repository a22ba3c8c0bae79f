"""What each layout has room for: its sections, and the most armor that they can carry."""

from enum import StrEnum
from fractions import Fraction
from math import ceil

from combat.designs.rules.blueprint import Kind, Layout, Section
from combat.designs.rules.record import STRUCTURE

REARS = {
    Section.CENTER_TORSO: Section.CENTER_REAR,
    Section.LEFT_TORSO: Section.LEFT_REAR,
    Section.RIGHT_TORSO: Section.RIGHT_REAR,
}
LIMBS = (Section.LEFT_ARM, Section.RIGHT_ARM, Section.LEFT_LEG, Section.RIGHT_LEG)
REAR_SHARE = Fraction(1, 4)
# A vehicle's body is its front and its tracks are one side. The rest of its armor faces where no die can hit.
VEHICLE_SHARES = {Section.BODY: Fraction(3, 10), Section.TURRET: Fraction(1, 5), Section.TRACKS: Fraction(1, 5)}
SQUAD_STRENGTH = 7
LAYOUT_NAMES = {
    Layout.BIPED: "'Mech",
    Layout.QUAD: "quad 'Mech",
    Layout.TRIPOD: "tripod 'Mech",
    Layout.LAM: "Land-Air 'Mech",
    Layout.TRACKED: "tracked vehicle",
    Layout.WHEELED: "wheeled vehicle",
    Layout.HOVER: "hovercraft",
    Layout.VTOL: "VTOL",
    Layout.SQUAD: "infantry squad",
}
ARM_ENDS = {4: "A hand", 3: "The lower arm", 2: "The upper arm"}  # by its actuators


class Weight(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"
    ASSAULT = "assault"


WEIGHT_TONS = {Weight.LIGHT: (0, 39), Weight.MEDIUM: (40, 59), Weight.HEAVY: (60, 79), Weight.ASSAULT: (80, 1000)}


def sort_of(layout: Layout, tons: int, *, clan: bool) -> str:
    """Such as “50-ton Clan 'Mech”."""
    words = f"{'Clan ' if clan else ''}{LAYOUT_NAMES[layout]}"
    return words[0].upper() + words[1:] if layout is Layout.SQUAD else f"{tons}-ton {words}"


def sections_of(layout: Layout) -> tuple[Section, ...]:
    if layout.kind is Kind.INFANTRY:
        return (Section.SQUAD,)
    if layout.kind is Kind.VEHICLE:
        return tuple(VEHICLE_SHARES)
    third_leg = (Section.CENTER_LEG,) if layout is Layout.TRIPOD else ()
    return (Section.HEAD, *REARS, *REARS.values(), *LIMBS, *third_leg)


def mounts_of(layout: Layout) -> tuple[Section, ...]:
    """Where equipment usually goes."""
    return tuple(section for section in sections_of(layout) if section not in REARS.values())


def main_section(layout: Layout) -> Section:
    return Section.CENTER_TORSO if layout.kind is Kind.MECH else sections_of(layout)[0]


def structure_of(layout: Layout, tons: int, section: Section) -> int:
    """A 'Mech's, in the board game."""
    frame = STRUCTURE[tons]
    arm = frame.leg if layout is Layout.QUAD else frame.arm
    inside = {
        Section.HEAD: frame.head,
        Section.CENTER_TORSO: frame.center_torso,
        **dict.fromkeys((Section.LEFT_TORSO, Section.RIGHT_TORSO), frame.side_torso),
        **dict.fromkeys((Section.LEFT_ARM, Section.RIGHT_ARM), arm),
    }
    return inside.get(section, frame.leg)


def mech_limits(layout: Layout, tons: int) -> dict[Section, int]:
    """A torso's limit is for its front and rear together."""
    return {at: (3 if at is Section.HEAD else 2) * structure_of(layout, tons, at) for at in mounts_of(layout)}


def vehicle_structure(tons: int) -> int:
    return ceil(Fraction(tons, 10))


def vehicle_limit(tons: int) -> int:
    return 40 + 7 * tons // 2


def turret_points(tons: int) -> int:
    return most_armor(Layout.TRACKED, tons)[Section.TURRET]


def most_armor(layout: Layout, tons: int) -> dict[Section, int]:
    """A full load, shared out in the usual way."""
    if layout.kind is Kind.INFANTRY:
        return {Section.SQUAD: SQUAD_STRENGTH}
    if layout.kind is Kind.VEHICLE:
        limit, structure = vehicle_limit(tons), vehicle_structure(tons)
        armor = {section: int(limit * share) + structure for section, share in VEHICLE_SHARES.items()}
        return armor | {Section.TURRET: 0} if layout is Layout.VTOL else armor
    armor = mech_limits(layout, tons)
    for front, rear in REARS.items():
        armor[rear] = int(armor[front] * REAR_SHARE)
        armor[front] -= armor[rear]
    return armor
