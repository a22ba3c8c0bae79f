"""What a battle did to a unit, in the terms that decide its Condition, from a file or from a three-dice record."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from campaigns.league_links.rules.house import Sign
from campaigns.trinaries.rules.kinds import Arm
from combat.battles.rules.mobility import speed_lost
from combat.designs.rules.blueprint import Blueprint, Kind, Role, Section
from combat.designs.rules.frames import REARS
from combat.designs.rules.parts import HITS_TO_WRECK, System
from combat.designs.rules.record import Location
from combat.machines.rules.condition import Condition, Loss
from combat.megamek.rules import forces
from combat.megamek.rules.board_game import as_wear
from combat.megamek.rules.damage import GYRO_SLOTS, HEAD_SLOTS, SECTIONS, converted
from combat.megamek.rules.forces import Fate, ForceUnit
from combat.megamek.rules.mul import FATAL_HITS

Places = Mapping[Section, forces.Wear]
SIDES = (Section.LEFT_TORSO, Section.RIGHT_TORSO)
HULL = range(1, 5)


@dataclass(frozen=True, slots=True)
class Damage:
    armor: int | None = 0  # points lost, or None if some are and no design says how many
    internal: bool = False
    signs: frozenset[Sign] = frozenset()
    destroyed: bool = False
    head_kill: bool = False


def of_record(condition: Condition) -> Damage:
    """A record has one figure for each location, whose armor is taken to go before its structure."""
    wear = as_wear(condition)
    armor = sum(condition.all_lost(Loss.DAMAGE).values())
    if condition.blueprint.kind is Kind.MECH:
        # The record's torso counts for less than the board game's three, so its own points are the fairer count.
        found = _mech(wear)
    else:
        found = replace(_conventional(wear, Arm.VEHICLE), destroyed=condition.is_gone(Location.BODY))
    return replace(
        found,
        armor=armor,
        internal=found.internal or bool(condition.all_lost(Loss.CRITICAL)),
        signs=found.signs | frozenset(_disabled(condition)),
        destroyed=found.destroyed or condition.hits_on(System.ENGINE) >= HITS_TO_WRECK[System.ENGINE],
    )


def of_file(unit: ForceUnit, arm: Arm, blueprint: Blueprint | None) -> Damage:
    found = _mech(unit.wear) if arm is Arm.MECH else _conventional(unit.wear, arm)
    condition = converted(blueprint, unit.wear) if blueprint else None
    # MegaMek lists as salvage whatever is out of the fight, so one that still has its crew was wrecked.
    crewless = unit.warrior.ejected or unit.warrior.hits >= FATAL_HITS or found.head_kill
    wrecked = unit.fate is Fate.DEVASTATED or (unit.fate is Fate.SALVAGE and not crewless)
    return replace(
        found,
        armor=_armor_lost(unit.wear, condition),
        internal=found.internal or unit.systems_hit,
        signs=found.signs | frozenset(_disabled(condition) if condition else ()),
        destroyed=found.destroyed or wrecked,
    )


def _mech(wear: Sequence[forces.Wear]) -> Damage:
    places = {SECTIONS[each.index]: each for each in wear if each.index < len(SECTIONS)}
    gone = {section for section, each in places.items() if each.destroyed}
    holed = {section for section, each in places.items() if each.destroyed or each.internal is not None}
    hits = list(_systems_hit(places))
    engine = hits.count(System.ENGINE)
    shown = {
        Sign.SIDE_TORSO: bool(gone & set(SIDES)),
        Sign.ENGINE: engine > 1 or (engine > 0 and System.GYRO in hits),
        Sign.SENSORS: hits.count(System.SENSORS) >= HITS_TO_WRECK[System.SENSORS] and Section.HEAD not in gone,
        Sign.STRUCTURE: len(holed & REARS.keys()) > 1 or len(holed - {*REARS, Section.HEAD}) > 2,
    }
    return Damage(
        internal=_is_internal(wear),
        signs=frozenset(sign for sign, seen in shown.items() if seen),
        destroyed=Section.CENTER_TORSO in gone or engine >= HITS_TO_WRECK[System.ENGINE],
        head_kill=Section.HEAD in gone or System.COCKPIT in hits,
    )


def _systems_hit(places: Places) -> Iterator[System]:
    for section, wear in places.items():
        for slot in wear.slots:
            if not slot.hit or slot.holds.lower() != "system":
                continue
            if section is Section.HEAD and 0 < slot.index <= len(HEAD_SLOTS):
                yield HEAD_SLOTS[slot.index - 1]
            elif section in REARS:
                yield System.GYRO if section is Section.CENTER_TORSO and slot.index in GYRO_SLOTS else System.ENGINE


def _conventional(wear: Sequence[forces.Wear], arm: Arm) -> Damage:
    vehicle = arm is Arm.VEHICLE
    stripped = vehicle and any(each.front == 0 or each.destroyed for each in wear)
    return Damage(
        internal=_is_internal(wear),
        signs=frozenset({Sign.STRIPPED} if stripped else ()),
        destroyed=vehicle and any(each.destroyed and each.index in HULL for each in wear),
    )


def _is_internal(wear: Sequence[forces.Wear]) -> bool:
    return any(each.destroyed or each.internal is not None or any(slot.hit for slot in each.slots) for each in wear)


def _disabled(condition: Condition) -> Iterator[Sign]:
    walk, weapons = condition.blueprint.walk, condition.fitted(Role.WEAPON)
    if walk and walk + sum(term.value for term in speed_lost(condition)) <= 0:
        yield Sign.IMMOBILE
    if weapons and not any(map(condition.works, weapons)):
        yield Sign.DISARMED


def _armor_lost(wear: Sequence[forces.Wear], condition: Condition | None) -> int | None:
    """A file says what is left, and only of what was hit."""
    struck = [each for each in wear if each.front is not None or each.rear is not None]
    if not struck:
        return 0
    if condition is None:
        return None
    if condition.blueprint.kind is not Kind.MECH:
        return sum(condition.all_lost(Loss.DAMAGE).values()) or None
    faces = (
        (face, left)
        for each in struck
        if each.index < len(SECTIONS)
        for face, left in ((SECTIONS[each.index], each.front), (REARS.get(SECTIONS[each.index]), each.rear))
    )
    return sum(
        max(0, condition.blueprint.armor.get(face, 0) - left) for face, left in faces if face and left is not None
    )
