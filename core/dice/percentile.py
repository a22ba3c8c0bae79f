"""Percentile checks: a d100 at or under the sum of the terms succeeds."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self

from core.dice.modifiers import Modifier, Modifiers, nonzero, total
from core.dice.roller import Roll, Roller

HUNDRED = 100


@dataclass(frozen=True, slots=True)
class Percentile:
    label: str
    terms: Modifiers
    fails_from: int | None = None  # a roll this high fails, whatever the terms

    @property
    def value(self) -> int:
        return total(self.terms)

    @property
    def needs(self) -> int:
        """The highest roll that succeeds."""
        return max(0, min(self.value, HUNDRED, self.fails_from - 1 if self.fails_from else HUNDRED))

    @property
    def chance(self) -> Fraction:
        return Fraction(self.needs, HUNDRED)

    def plus(self, *terms: Modifier) -> Self:
        return replace(self, terms=(*self.terms, *nonzero(*terms)))

    def roll(self, roller: Roller, name: str) -> "PercentileResult":
        return PercentileResult(self, roller.several(name, 1, HUNDRED))


@dataclass(frozen=True, slots=True)
class PercentileResult:
    check: Percentile
    roll: Roll

    @property
    def success(self) -> bool:
        return self.roll.total <= self.check.needs

    @property
    def fumble(self) -> bool:
        return self.check.fails_from is not None and self.roll.total >= self.check.fails_from
