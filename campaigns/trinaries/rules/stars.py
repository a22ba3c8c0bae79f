"""Rolling on the Star Composition Table."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from math import comb
from pathlib import Path

from campaigns.trinaries.rules.kinds import Slot
from core.dice.roller import SIDES, Roller
from core.rulebook.tables import Row, read_table

DICE, ROLL = 5, "star"
STARS, USUAL_ROLLS = 3, 4


@dataclass(frozen=True, slots=True)
class Composition:
    total: int
    points: tuple[tuple[Slot, ...], ...]  # for each Point, what it may be

    @property
    def may_fly(self) -> bool:
        return any(Slot.FIGHTER in options for options in self.points)

    @property
    def chance(self) -> Fraction:
        tops = range((self.total - DICE) // SIDES + 1)
        ways = sum((-1) ** n * comb(DICE, n) * comb(self.total - SIDES * n - 1, DICE - 1) for n in tops)
        return Fraction(ways, SIDES**DICE)

    def __str__(self) -> str:
        counts = Counter(" or ".join(slot.label for slot in options) for options in self.points)
        return ", ".join(f"{count}\N{NO-BREAK SPACE}{what}" for what, count in counts.items())


def _composition(row: Row) -> Composition:
    return Composition(row.integer("total"), tuple(tuple(map(Slot, each.split("|"))) for each in row.split("points")))


COMPOSITIONS = {row.total: row for row in read_table(Path(__file__).parent.parent / "data/stars.csv", _composition)}


def roll(roller: Roller, count: int, held: Collection[int] = (), *, fighters: bool = True) -> list[int]:
    """New totals. One that repeats another is rolled again, and so is one with fighters where they are barred."""
    totals: list[int] = []
    while len(totals) < count:
        total = roller.several(ROLL, DICE).total
        if total not in (*held, *totals) and (fighters or not COMPOSITIONS[total].may_fly):
            totals.append(total)
    return totals


def flying(totals: Collection[int]) -> list[int]:
    return [total for total in totals if COMPOSITIONS[total].may_fly]
