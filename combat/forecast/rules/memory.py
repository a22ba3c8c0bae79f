"""What the rules have already said. A key holds all that its answer depends on, so forgetting changes no result."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from combat.forecast.rules.dice import Ask, Dice, TapeRoller

T = TypeVar("T")
MOST_REMEMBERED = 60_000  # by weight, which comes to about 30 MB
UNKNOWN: Any = object()


class Fork(dict[int, Any]):
    """What follows each answer to one roll: another fork, or the result."""

    __slots__ = ("ask",)
    ask: Ask


class Memory:
    def __init__(self, most: int = MOST_REMEMBERED) -> None:
        self.most, self.size = most, 0
        self._known: dict[Hashable, Any] = {}

    def recall(self, key: Hashable, work_out: Callable[[], T], weight: int = 1) -> T:
        """`weight` is its size, where a small answer is 1."""
        found: T = self._known.get(key, UNKNOWN)
        if found is UNKNOWN:
            found = self._known[key] = work_out()
            self._grow(weight)
        return found

    def token(self, *values: Hashable) -> object:
        """It stands for them in other keys, and is quicker to look up."""
        return self.recall(values, object)

    def rolled(self, key: Hashable, dice: Dice, rule: Callable[[TapeRoller], T]) -> T:
        """For a rule that rolls. It follows the dice down the forks met before, and asks the rule only at a new one."""
        start = dice.at
        found: T = self._known.get(key, UNKNOWN)
        while isinstance(found, Fork):
            ask = found.ask
            found = found.get(ask.answer(dice.total(ask.pool, ask.explodes)), UNKNOWN)
        if found is UNKNOWN:
            dice.at, roller = start, TapeRoller(dice)
            found = rule(roller)
            self._learn(key, roller, found)
        return found

    def forget(self) -> None:
        self._known.clear()
        self.size = 0

    def _learn(self, key: Hashable, roller: TapeRoller, result: object) -> None:
        branches: dict[Any, Any] = self._known
        added = 1
        for ask, roll in zip(roller.asks, roller.rolls, strict=True):
            if key not in branches:
                fork = branches[key] = Fork()
                fork.ask, added = ask, added + 1
            branches, key = branches[key], ask.answer(roll.total)
        branches[key] = result
        self._grow(added)

    def _grow(self, added: int) -> None:
        self.size += added
        if self.size > self.most:
            self.forget()
