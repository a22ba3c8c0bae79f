"""The order of a turn, and what the GM chooses for one encounter."""

from collections.abc import Sequence
from enum import StrEnum
from string import digits

from combat.fighters.rules.beasts import ANIMAL_LANGUAGE, takes_direction
from combat.fighters.rules.fighter import Fighter
from core.dice.checks import Check
from core.dice.modifiers import Modifier
from core.rulebook.house import Basis, HouseRules, Switch

HIGHEST_ACTS_FIRST = Switch(
    "highest_acts_first",
    "Highest initiative acts first",
    "Off, the lowest acts first. Either way, a tie counts the higher RFL as the higher initiative.",
    True,
    Basis.UNCONFIRMED,
)


class InitiativeBy(StrEnum):
    COMBATANT = "combatant"
    SQUAD = "squad"
    SIDE = "side"


class FoeHealth(StrEnum):
    """What players see of an NPC's health."""

    NOTHING = "nothing"
    STATES = "states"
    ROUGH = "rough"
    NUMBERS = "numbers"


def place_in_order(initiative: int | None, reflexes: int, number: int, house: HouseRules) -> tuple[bool, int, int, int]:
    """A sort key. Full ties keep the order of joining, so the order never shifts between two looks."""
    if initiative is None:
        return True, 0, 0, number
    sign = -1 if house[HIGHEST_ACTS_FIRST] else 1
    return False, sign * initiative, sign * reflexes, number


def squad_name(rolled_by: str, side: str, squad: str, label: str) -> str:
    """Empty for someone who rolls alone. Guard 1 and Guard 2 are a squad unless they are put in another."""
    if rolled_by == InitiativeBy.SQUAD:
        stem = label.rstrip(digits).strip()
        return squad or (stem if stem != label else "")
    return side if rolled_by == InitiativeBy.SIDE else ""


def leader_of(members: Sequence[tuple[Fighter, bool]]) -> int:
    """The place in `members` of the one marked as leading, or else of the best at it. Nobody leads while down."""
    fitness = [
        (not each.health.down, leads, takes_direction(each), each.command, each.reflexes) for each, leads in members
    ]
    return fitness.index(max(fitness))


def squad_initiative(leader: Fighter) -> Check:
    skills = ANIMAL_LANGUAGE.name if leader.nature else "Tactics and Leadership"
    return leader.initiative.plus(Modifier(skills, 0 if leader.health.down else leader.command))


def last_turn_of(turns: int | None, turn: int) -> int | None:
    """The present turn counts as the first. Before the fight, turn 1 does."""
    return None if turns is None else max(1, turn) + turns - 1


def turns_left(last_turn: int | None, turn: int) -> int | None:
    return None if last_turn is None else max(1, last_turn - max(1, turn) + 1)
