"""What a critical can be spent on: a list for each location, since criticals are picked and not rolled."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from combat.designs.rules.blueprint import Blueprint, Fitting, Kind, Layout, Section
from combat.designs.rules.outlines import label_of
from combat.designs.rules.record import Location, location_of
from core.rulebook.names import slug

ARMS, LEGS = (Location.LEFT_ARM, Location.RIGHT_ARM), (Location.LEFT_LEG, Location.RIGHT_LEG)


class System(StrEnum):
    COCKPIT = "cockpit"
    SENSORS = "sensors"
    LIFE_SUPPORT = "life_support"
    ENGINE = "engine"
    GYRO = "gyro"
    SHOULDER = "shoulder"
    UPPER_ARM = "upper_arm_actuator"
    LOWER_ARM = "lower_arm_actuator"
    HAND = "hand_actuator"
    HIP = "hip"
    UPPER_LEG = "upper_leg_actuator"
    LOWER_LEG = "lower_leg_actuator"
    FOOT = "foot_actuator"
    CREW = "crew"
    DRIVE = "drive"


ARM_SYSTEMS = (System.SHOULDER, System.UPPER_ARM, System.LOWER_ARM, System.HAND)
LEG_SYSTEMS = (System.HIP, System.UPPER_LEG, System.LOWER_LEG, System.FOOT)
HITS_TO_WRECK = {System.ENGINE: 3, System.GYRO: 2, System.SENSORS: 2, System.CREW: 2, System.DRIVE: 3}


@dataclass(frozen=True, slots=True)
class Part:
    key: str  # stays the same when the rest of its design is edited
    name: str
    location: Location
    place: str  # what the record calls that location
    system: System | None = None
    fitting: Fitting | None = None

    @property
    def hits_to_wreck(self) -> int:
        return HITS_TO_WRECK.get(self.system, 1) if self.system else 1


def legs_of(blueprint: Blueprint) -> tuple[Location, ...]:
    if blueprint.kind is not Kind.MECH:
        return ()
    return (*ARMS, *LEGS) if blueprint.layout is Layout.QUAD else LEGS


def parts(blueprint: Blueprint) -> tuple[Part, ...]:
    built_in = (
        Part(f"{at}.{system}", system.replace("_", " ").capitalize(), at, label_of(blueprint.layout, at), system)
        for at, systems in _systems(blueprint).items()
        for system in systems
    )
    return (*built_in, *_fitted(blueprint))


def _systems(blueprint: Blueprint) -> dict[Location, tuple[System, ...]]:
    if blueprint.kind is Kind.INFANTRY:
        return {}
    if blueprint.kind is Kind.VEHICLE:
        return {Location.BODY: (System.CREW, System.SENSORS, System.ENGINE), Location.TRACKS: (System.DRIVE,)}
    return {
        Location.HEAD: (System.SENSORS, System.LIFE_SUPPORT, System.COCKPIT),
        Location.TORSO: (System.ENGINE, System.GYRO),
        Location.LEFT_ARM: ARM_SYSTEMS[: blueprint.left_actuators],
        Location.RIGHT_ARM: ARM_SYSTEMS[: blueprint.right_actuators],
        **dict.fromkeys(legs_of(blueprint), LEG_SYSTEMS),
    }


def _fitted(blueprint: Blueprint) -> Iterator[Part]:
    seen: Counter[tuple[Section, str]] = Counter()
    for fitting in blueprint.fittings:
        seen[alike := (fitting.section, slug(fitting.name))] += 1
        key, at = f"{'.'.join(alike)}.{seen[alike]}", location_of(fitting.section)
        yield Part(key, fitting.name, at, label_of(blueprint.layout, at), fitting=fitting)
