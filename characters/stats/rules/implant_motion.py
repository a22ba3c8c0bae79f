"""How wings and body kits move their wearer."""

from dataclasses import dataclass

from characters.stats.rules.house import AIR_PRESSURE
from characters.stats.rules.implant_book import Kind
from characters.stats.rules.implants import Implant, Implants
from core.dice.modifiers import Explained, Modifier, explained
from core.places.rules import Conditions, Pressure
from core.rulebook.house import HouseRules

PRESSURES = tuple(AIR_PRESSURE.options)
AS_PRESSURE = {Pressure.VACUUM: "trace", Pressure.HIGH: "thick", Pressure.VERY_HIGH: "very_thick"}
NO_SPEED = Explained(())
GLIDE_M, POWERED_M = 10, 20
# By kit, what each gait's rate is divided by. 0 bars the gait, and the entry for "" stands for any other.
DIVISORS = {
    Kind.CENTAUR: {"": 2},
    Kind.NAGA: {"": 4, "sprint": 0},
    Kind.MERMAID: {"": 0, "crawl": 1, "swim": 1},
}


@dataclass(frozen=True, slots=True)
class Flight:
    """Metres in a turn, which is 0 where the air is too thin."""

    wings: Implant
    glide: Explained
    powered: Explained


def flight_of(implants: Implants, house: HouseRules, world: Conditions | None = None) -> Flight | None:
    if (wings := implants.first(Kind.THRUSTERS) or implants.first(Kind.WINGS)) is None:
        return None
    air = AS_PRESSURE.get(world.pressure, world.pressure) if world else house[AIR_PRESSURE]
    glide = gliding(air)
    if wings.is_a(Kind.HALF_SPEED):
        glide = explained(*glide.terms, Modifier("Cosmetic: halved, rounded down", glide.value // 2 - glide.value))
    has_thrust = wings.is_a(Kind.THRUSTERS) and wings.doses_left
    return Flight(wings, glide, under_thrust(air) if has_thrust else NO_SPEED)


def gliding(pressure: str) -> Explained:
    return _speed("Gliding", GLIDE_M, "thin", 1, pressure)


def under_thrust(pressure: str) -> Explained:
    return _speed("Powered flight", POWERED_M, "very_thin", 2, pressure)


def in_kit(rate: Explained, gait: str, implants: Implants) -> Explained:
    for kind, divisors in DIVISORS.items() if implants else ():
        if kit := implants.first(kind):
            divisor = divisors.get(gait, divisors[""])
            left = rate.value // divisor if divisor else 0
            return explained(*rate.terms, Modifier(kit.name, left - rate.value))
    return rate


def _speed(label: str, metres: int, thinnest: str, per_level: int, pressure: str) -> Explained:
    levels = PRESSURES.index(pressure) - PRESSURES.index(thinnest)
    air = Modifier(f"{AIR_PRESSURE.options[pressure]} air", per_level * levels)
    return explained(Modifier(label, metres), air) if levels >= 0 else NO_SPEED
