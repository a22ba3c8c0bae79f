"""The actions of a turn: two Simple ones or one Complex, and five Incidental."""

from collections.abc import Iterator
from enum import StrEnum

from combat.fighters.rules.fighter import Fighter
from core.advice import Advice, breach

SIMPLE_ACTIONS, INCIDENTAL_ACTIONS = 2, 5


class Cost(StrEnum):
    INCIDENTAL = "Incidental"
    SIMPLE = "Simple"
    COMPLEX = "Complex"

    @property
    def simple_actions(self) -> int:
        return {Cost.INCIDENTAL: 0, Cost.SIMPLE: 1, Cost.COMPLEX: SIMPLE_ACTIONS}[self]


def simple_left(fighter: Fighter) -> int:
    return max(0, SIMPLE_ACTIONS - fighter.stance.simple_spent)


def overspending(fighter: Fighter, cost: Cost) -> Iterator[Advice]:
    if cost is Cost.INCIDENTAL and fighter.stance.incidental_spent >= INCIDENTAL_ACTIONS:
        yield breach("Actions", f"{fighter.name} has used all {INCIDENTAL_ACTIONS} Incidental actions this turn.")
    elif cost.simple_actions > (left := simple_left(fighter)):
        has = "only one Simple action" if left else "no actions"
        yield breach("Actions", f"That is a {cost} action, and {fighter.name} has {has} left this turn.")
