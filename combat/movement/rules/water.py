"""What the water does to a creature at the end of a turn."""

from collections.abc import Iterator
from dataclasses import dataclass

from characters.sheet.rules import Gait
from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.stance import FURTHEST_UP_OR_DOWN_M, Status
from combat.movement.rules.heights import SWIMMING
from core.advice import Advice, note
from core.dice.roller import Roller
from core.spelling import signed

SUBMERGED, ADRIFT = "submerged", "adrift"  # the keys of statuses
BUOYANCY = "buoyancy"  # the name of a roll
FLOATS_FROM = 6
FLOATING, SINKING = Status("Floating", ADRIFT, 5), Status("Sinking", ADRIFT, -10)  # with their metres in a turn
MOST_COUNTED = 9999


@dataclass(frozen=True, slots=True)
class Drift:
    status: Status
    ends_at_m: int
    working: str = ""  # of the roll, in the turn in which it is made


def is_adrift(fighter: Fighter) -> bool:
    """A creature that is down while it swims."""
    stance, paces = fighter.stance, fighter.paces
    only_swims = Gait.CRUISE in paces and Gait.WALK not in paces and not stance.elevation_m
    in_water = stance.elevation_m < 0 or stance.gait in SWIMMING or only_swims or stance.status(ADRIFT)
    return bool(fighter.nature and fighter.health.down and not fighter.health.swarm and in_water)


def drift(fighter: Fighter, roller: Roller) -> Drift:
    """One roll settles which way it goes."""
    status, working = fighter.stance.status(ADRIFT), ""
    if status is None:
        rolled = roller.roll(BUOYANCY).total
        status = FLOATING if rolled - fighter.size >= FLOATS_FROM else SINKING
        working = f"rolled {rolled}, size {signed(-fighter.size)}, against {FLOATS_FROM}"
    now = fighter.stance.elevation_m
    bottom = min(now, -(fighter.stance.water_depth_m or FURTHEST_UP_OR_DOWN_M))
    return Drift(status, min(0, max(bottom, now + status.value)), working)


def holds_breath(fighter: Fighter) -> bool:
    if not fighter.nature or fighter.nature.anatomy.gills or fighter.health.mindless:
        return False
    return fighter.stance.elevation_m < 0 and not fighter.health.condition.dead


def turns_under(fighter: Fighter) -> int:
    status = fighter.stance.status(SUBMERGED)
    return status.value if status else 0


def one_turn_longer(fighter: Fighter) -> Status:
    turns = min(MOST_COUNTED, turns_under(fighter) + 1)
    return Status(f"Under water for {turns} turn{'s' * (turns > 1)}", SUBMERGED, turns)


def is_out_of_breath(fighter: Fighter, turns: int) -> bool:
    return holds_breath(fighter) and turns >= fighter.health.present_body


def breathlessness(fighter: Fighter) -> Iterator[Advice]:
    if is_out_of_breath(fighter, turns_under(fighter)):
        yield note(
            "Swimming", f"{fighter.name} must surface: it stays under for BOD {fighter.health.present_body} turns."
        )
