"""Breaches, and how long a suit keeps hostile surroundings out."""

from characters.suits.rules.house import EXPOSURE
from characters.suits.rules.suit import Battlesuit
from combat.encounters.rules import last_turn_of
from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.stance import Stance, Status
from core.dice.checks import Check

BREACH_TN, SPACE_ADAPTED_TN = 10, 12
FAILING, EXPOSED = "suit failing", "suit exposed"


def is_hostile(stance: Stance) -> bool:
    return stance.hostile or stance.elevation_m < 0 or bool(stance.world and stance.world.is_deadly)


def exposure(fighter: Fighter) -> int:
    """Only its world's air can do less than the whole."""
    stance, damage = fighter.stance, fighter.health.house[EXPOSURE]
    return stance.world.exposure(damage) if stance.world and not stance.hostile and stance.elevation_m >= 0 else damage


def breach_check(suit: Battlesuit) -> Check:
    return Check("Breach", SPACE_ADAPTED_TN if suit.space_adapted else BREACH_TN, fumbles_on=0)


def air(fighter: Fighter, turn: int, *, closing: bool) -> Status | None:
    """The status that it should have now. With `closing`, this turn is over. A countdown only ever shortens."""
    stance, counting = fighter.stance, fighter.stance.status(FAILING)
    turns = fighter.suit.turns_of_air if fighter.suit else 0
    if turns is None or fighter.piloted or not is_hostile(stance) or fighter.health.condition.dead:
        return None
    ends = (last_turn_of(turns, turn), counting.last_turn if counting else None)
    last_turn = min(filter(None, ends), default=0)
    if not turns or stance.status(EXPOSED) or (closing and last_turn <= turn):
        return Status("Exposed", EXPOSED, damage=exposure(fighter))
    return Status("Suit's air failing", FAILING, last_turn=last_turn)
