from collections.abc import Iterator

from characters.health.rules import wounds
from characters.health.rules.wounds import Harm
from characters.sheet.rules import Gait
from combat.fighters.rules.fighter import Fighter
from combat.personal.rules.budget import Cost
from combat.personal.rules.house import SPRINT_FATIGUE
from core.advice import Advice, breach

COSTS = {Gait.WALK: Cost.INCIDENTAL, Gait.SPRINT: Cost.COMPLEX, Gait.EVADE: Cost.COMPLEX}


def cost_of(gait: Gait | None) -> Cost:
    return COSTS.get(gait, Cost.SIMPLE) if gait else Cost.INCIDENTAL


def overreach(fighter: Fighter, gait: Gait, metres: int) -> Iterator[Advice]:
    if metres > fighter.movement[gait]:
        yield breach("Movement", f"{fighter.name} can {gait} {fighter.movement[gait]} m in a turn.")
    if fighter.stance.gait:
        yield breach("Movement", f"{fighter.name} has already moved this turn.")


def sprint(fighter: Fighter, earlier_sprints: int) -> Harm:
    """Fit halves the running total, so that a cost of 1 falls due every second turn."""
    each, divisor = fighter.health.house[SPRINT_FATIGUE], 1 + fighter.health.fit
    fatigue = (earlier_sprints + 1) * each // divisor - earlier_sprints * each // divisor
    return wounds.strain(fighter.health, fatigue=fatigue)
