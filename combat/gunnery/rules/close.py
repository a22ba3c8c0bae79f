"""The five close attacks. They go as shots do, at short range and by the pilot's Piloting."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import ceil

from combat.battles.rules.turn import Gait
from combat.battles.rules.unit import Unit
from combat.designs.rules.blueprint import Kind, Layout
from combat.designs.rules.parts import ARMS, LEGS, System, legs_of
from combat.designs.rules.record import Location
from combat.gunnery.rules import locations, target_number
from combat.gunnery.rules.attack import Attack
from combat.gunnery.rules.clusters import Payload
from combat.gunnery.rules.geometry import Arc, Geometry
from combat.gunnery.rules.house import SHAKEN_AND_HURT
from combat.gunnery.rules.locations import MechTable
from combat.gunnery.rules.throw import Band
from combat.machines.rules.condition import Condition
from core.advice import Advice, breach
from core.dice.modifiers import Modifier, Modifiers, explained, total
from core.rulebook.house import HouseRules

REACH = 1
CHARGERS_SHARE = 10  # it takes the target's tonnage over this
# From the board game. Each of a limb's two middle actuators also halves the damage.
MIDDLE_ACTUATOR, END_ACTUATOR = 2, 1


class Blow(StrEnum):
    PUNCH = "punch"
    KICK = "kick"
    DEATH_FROM_ABOVE = "death_from_above"
    CHARGE = "charge"
    STOMP = "stomp"

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


@dataclass(frozen=True, slots=True)
class Manner:
    to_hit: int
    tons_a_point: int
    table: MechTable


MANNERS = {
    Blow.PUNCH: Manner(1, 10, locations.above_the_waist),
    Blow.KICK: Manner(2, 5, locations.legs),
    Blow.DEATH_FROM_ABOVE: Manner(3, 4, locations.from_above),
    Blow.CHARGE: Manner(3, 5, locations.anywhere),
    Blow.STOMP: Manner(3, 5, locations.legs),
}


@dataclass(frozen=True, slots=True)
class Limb:
    usable: bool = True
    middle_hits: int = 0
    end_hits: int = 0

    @property
    def terms(self) -> Modifiers:
        return (Modifier("Actuators hit", MIDDLE_ACTUATOR * self.middle_hits + END_ACTUATOR * self.end_hits),)


@dataclass(frozen=True, slots=True)
class Swing:
    blow: Blow
    attack: Attack
    recoil: int  # what a charger takes if it hits
    obstacles: tuple[Advice, ...]


def swing(
    blow: Blow, attacker: Unit, target: Unit, geometry: Geometry, house: HouseRules, extra: Modifiers = ()
) -> Swing:
    manner, limb = MANNERS[blow], _best_limb(blow, attacker.condition)
    tn = explained(
        target_number.size_term(target),
        Modifier(blow.label, manner.to_hit),
        *target_number.circumstances(attacker, target, geometry),
        Modifier(f"{attacker.crew.piloting.capitalize()} pilot", attacker.crew.piloting.modifier),
        *limb.terms,
        *extra,
    )
    damage = ceil(Fraction(attacker.blueprint.tons, manner.tons_a_point))
    attack = Attack(
        blow.label,
        tn,
        Band.SHORT,
        Payload(max(1, damage // 2**limb.middle_hits)),
        target.condition,
        geometry.from_rear,
        target_number.share_let_through(attacker, target, geometry),
        manner.table,
        house[SHAKEN_AND_HURT],
    )
    recoil = ceil(Fraction(target.blueprint.tons, CHARGERS_SHARE)) if blow is Blow.CHARGE else 0
    return Swing(blow, attack, recoil, (*_unfitness(blow, attacker, limb), *_misfit(blow, attacker, target, geometry)))


def _best_limb(blow: Blow, attacker: Condition) -> Limb:
    if blow is Blow.PUNCH:
        limbs = [_limb(attacker, arm) for arm in ARMS if attacker.blueprint.layout is not Layout.QUAD]
    elif blow in (Blow.KICK, Blow.STOMP):
        limbs = [_limb(attacker, leg) for leg in legs_of(attacker.blueprint) or LEGS]
        # It must stand on the others.
        limbs = limbs if all(limb.usable for limb in limbs) else []
    else:
        return Limb(usable=not any(map(attacker.is_gone, legs_of(attacker.blueprint))))
    return min((limb for limb in limbs if limb.usable), key=lambda limb: total(limb.terms), default=Limb(usable=False))


def _limb(owner: Condition, at: Location) -> Limb:
    return Limb(
        usable=not owner.is_gone(at) and not owner.hits_on(System.SHOULDER, System.HIP, at=at),
        middle_hits=owner.hits_on(System.UPPER_ARM, System.LOWER_ARM, System.UPPER_LEG, System.LOWER_LEG, at=at),
        end_hits=owner.hits_on(System.HAND, System.FOOT, at=at),
    )


def _unfitness(blow: Blow, attacker: Unit, limb: Limb) -> Iterator[Advice]:
    if not attacker.is_mech:
        yield breach("'Mechs only", f"{attacker.name} is not a 'Mech, and has no close attacks.")
    elif not limb.usable:
        needed = "an arm with a sound shoulder" if blow is Blow.PUNCH else "sound legs"
        yield breach("No limb for it", f"{attacker.name} needs {needed} for that.")
    if blow is Blow.CHARGE and attacker.gait is not Gait.TOP_SPEED:
        yield breach("Needs top speed", f"{attacker.name} did not move at top speed in this turn.")
    if blow is Blow.DEATH_FROM_ABOVE and attacker.gait is not Gait.JUMPING:
        yield breach("Needs a jump", f"{attacker.name} did not jump in this turn.")
    if attacker.made_close_attack:
        yield breach("One attack", f"{attacker.name} has already made its close attack.")
    if attacker.prone:
        yield breach("Prone", f"{attacker.name} is lying down.")


def _misfit(blow: Blow, attacker: Unit, target: Unit, geometry: Geometry) -> Iterator[Advice]:
    on_infantry = target.kind is Kind.INFANTRY
    if blow is Blow.STOMP and not on_infantry:
        yield breach("Infantry only", f"{target.name} is not infantry, and cannot be stomped.")
    if blow is not Blow.STOMP and on_infantry:
        yield breach("Not against infantry", "The only close attack against infantry is a stomp.")
    if geometry.range > REACH:
        yield breach("Out of reach", f"{target.name} is {geometry.range} away, and must be adjacent.")
    elif geometry.range and geometry.arc is not Arc.FRONT and blow is not Blow.DEATH_FROM_ABOVE:
        yield breach("Out of arc", f"{target.name} is not in front of {attacker.name}.")
