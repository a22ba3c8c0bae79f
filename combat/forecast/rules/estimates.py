"""What a count of runs says about a chance."""

from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

CONFIDENCE_PERCENT = 95
Z = 1.959964  # standard deviations that hold that share


@dataclass(frozen=True, slots=True)
class Estimate:
    """A chance with Wilson's interval, which stays sound for a result that never or always came up."""

    count: int
    runs: int

    @property
    def chance(self) -> Fraction:
        return Fraction(self.count, self.runs)

    @property
    def low(self) -> Fraction:
        return self._bound(-1) if self.count else Fraction(0)

    @property
    def high(self) -> Fraction:
        return self._bound(1) if self.count < self.runs else Fraction(1)

    def _bound(self, sign: int) -> Fraction:
        spread = Z * sqrt(self.count * (self.runs - self.count) / self.runs + Z**2 / 4)
        return Fraction((self.count + Z**2 / 2 + sign * spread) / (self.runs + Z**2))
