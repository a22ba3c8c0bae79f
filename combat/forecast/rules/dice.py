"""The dice of one run: a tape of faces that can be wound back."""

import random
from collections.abc import Iterable
from typing import NamedTuple

from core.dice.checks import Result
from core.dice.roller import NATURAL_TWELVE, SIDES, Pool, Roll, Roller

FACES = range(1, SIDES + 1)
AT_A_TIME = 64


class Ask(NamedTuple):
    """What a rule asked of the dice."""

    pool: Pool | None  # None for a single die
    explodes: bool = False
    needs: int | None = None  # set where the rule only cared whether it got so many

    def answer(self, total: int) -> int:
        return total if self.needs is None else total >= self.needs


class Dice:
    def __init__(self, seed: str) -> None:
        self.rng = random.Random(seed)
        self.at = 0
        self._tape: list[int] = []

    def face(self) -> int:
        at, self.at = self.at, self.at + 1
        if at == len(self._tape):
            self._tape += self.rng.choices(FACES, k=AT_A_TIME)
        return self._tape[at]

    def total(self, pool: Pool | None, explodes: bool = False) -> int:
        """As a roller would have it. Only a plain sum of two dice is worked out here."""
        if pool is None:
            return self.face()
        start = self.at
        if pool is Pool.TWO and ((total := self.face() + self.face()) < NATURAL_TWELVE or not explodes):
            return total
        self.at = start
        return TapeRoller(self).roll("", pool, explodes=explodes).total

    def lot(self) -> float:
        """For breaking a tie."""
        return self.rng.random()


class TapeRoller(Roller):
    """The table's roller, fed from the tape. It notes what each roll asked for."""

    def __init__(self, dice: Dice) -> None:
        super().__init__(rng=dice.rng)
        self._dice = dice
        self.asks: list[Ask] = []

    def roll(self, name: str, pool: Pool = Pool.TWO, *, explodes: bool = False) -> Roll:
        self.asks.append(Ask(pool, explodes))
        return super().roll(name, pool, explodes=explodes)

    def single(self, name: str) -> int:
        self.asks.append(Ask(None))
        return super().single(name)

    def pass_or_fail(self, results: Iterable[Result]) -> None:
        """Say that nothing followed from these but their success."""
        for result in results:
            place = self.rolls.index(result.roll)
            self.asks[place] = self.asks[place]._replace(needs=result.check.needs)

    def _die(self, sides: int = SIDES) -> int:
        return self._dice.face()
