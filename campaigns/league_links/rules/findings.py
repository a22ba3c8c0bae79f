"""Each element's Condition, ammunition and crew after a battle, as a suggestion with its reason."""

from dataclasses import dataclass

from campaigns.league_links.rules import damage
from campaigns.league_links.rules.damage import Damage
from campaigns.league_links.rules.house import CRIPPLED_BY, SIGNS, Sign
from campaigns.trinaries.rules.kinds import Arm, Wear
from combat.designs.rules.blueprint import Blueprint, Role
from combat.designs.rules.parts import System
from combat.designs.rules.record import Location
from combat.machines.rules.condition import Condition, Loss
from combat.machines.rules.crew import MOST_CREW_HITS
from combat.megamek.rules.equipment import item_in
from combat.megamek.rules.forces import Fate, ForceUnit
from core.rulebook.house import HouseRules
from core.spelling import counted

MOST_SCRATCHES = 30


@dataclass(frozen=True, slots=True)
class Verdict:
    wear: Wear
    why: str
    unsure: bool = False


@dataclass(frozen=True, slots=True)
class Finding:
    verdict: Verdict
    fired: bool = False
    crew_hits: int = 0
    crew_dead: bool = False


def verdict(found: Damage, house: HouseRules) -> Verdict:
    """What became of the crew plays no part."""
    if found.destroyed:
        return Verdict(Wear.DESTROYED, "Destroyed")
    if signs := [text for sign, text in SIGNS.items() if sign in found.signs and sign in house[CRIPPLED_BY]]:
        return Verdict(Wear.CRIPPLED, f"{signs[0]} (house rule)")
    if found.head_kill or found.internal:
        return Verdict(Wear.DAMAGED, "A head kill" if found.head_kill else "Internal damage")
    if found.armor is None:
        return Verdict(Wear.SCRATCHED, f"Armor only. Choose 2 if it lost over {MOST_SCRATCHES} points", unsure=True)
    if not found.armor:
        return Verdict(Wear.WHOLE, "No damage")
    wear = Wear.SCRATCHED if found.armor <= MOST_SCRATCHES else Wear.DAMAGED
    return Verdict(wear, f"{counted(found.armor, 'point')} of armor")


def from_record(condition: Condition, crew_hits: int, place: int, house: HouseRules) -> Finding:
    """`place` is a suit's in its squad, from 1. The last ones fall first."""
    fired = bool(condition.all_lost(Loss.SHOTS))
    if Location.SQUAD in condition.plates:
        lost = place > Arm.BATTLE_ARMOR.strength - condition.lost(Loss.DAMAGE, Location.SQUAD) or condition.destroyed
        return Finding(_suit(lost=lost, struck=False), fired, crew_dead=lost)
    found = damage.of_record(condition)
    dead = found.head_kill or crew_hits >= MOST_CREW_HITS or _crew_killed(condition)
    return Finding(verdict(found, house), fired, 0 if dead else crew_hits, dead)


def from_file(unit: ForceUnit, arm: Arm, blueprint: Blueprint | None, place: int, house: HouseRules) -> Finding:
    fired = _fired(unit)
    if arm is Arm.BATTLE_ARMOR:
        own = next((each for each in unit.wear if each.index == place), None)
        lost = unit.fate in (Fate.DEVASTATED, Fate.SALVAGE) or bool(own and own.destroyed)
        return Finding(_suit(lost=lost, struck=bool(own and own.front is not None)), fired, crew_dead=lost)
    found, warrior = damage.of_file(unit, arm, blueprint), unit.warrior
    went_with_it = (found.head_kill or unit.fate is Fate.DEVASTATED) and not warrior.ejected
    dead = went_with_it or warrior.hits >= MOST_CREW_HITS
    judged = verdict(found, house)
    # With its crew gone it is salvage either way, and the file does not count the engine hits of a lost torso.
    if unit.fate is Fate.SALVAGE and not found.destroyed and (arm is not Arm.MECH or Sign.SIDE_TORSO in found.signs):
        judged = Verdict(judged.wear, f"{judged.why}. Choose 4 if it was destroyed as well as crewless", unsure=True)
    return Finding(judged, fired, 0 if dead else warrior.hits, dead)


def _suit(*, lost: bool, struck: bool) -> Verdict:
    if lost:
        return Verdict(Wear.DESTROYED, "Destroyed")
    return Verdict(Wear.SCRATCHED, "Damaged") if struck else Verdict(Wear.WHOLE, "No damage")


def _crew_killed(condition: Condition) -> bool:
    return any(
        part.system is System.CREW and condition.lost(Loss.CRITICAL, part.key) >= part.hits_to_wreck
        for part in condition.parts.values()
    )


def _fired(unit: ForceUnit) -> bool:
    """A file lists full bins too, so only those of a known size can tell, and empty ones."""
    bins = [(slot.shots, item_in(slot.holds)) for each in unit.wear for slot in each.slots if slot.shots is not None]
    return any(not shots or (item and item.role is Role.AMMUNITION and shots < item.shots) for shots, item in bins)
