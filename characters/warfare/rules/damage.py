"""The formula that turns a personal weapon's figures into one trooper's damage."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import ceil

from core.rounding import nearest

AP_PER_POINT, INCENDIARY_AP = 4, 2
BASE, SHOTS_PER_BURST_POINT = Fraction(7, 2), 5
FULL_MAGAZINE, FULL_SUPPORT_MAGAZINE = 10, 3
SCALE = 50


def rounded(value: Fraction, places: int = 2) -> Decimal:
    return Decimal(nearest(value * 10**places)).scaleb(-places)


@dataclass(frozen=True, slots=True)
class Factors:
    """AP and BD are fractions, since those of ordnance are averages."""

    ap: Fraction
    bd: Fraction
    burst: int
    shots: int  # 0 for a weapon that has no magazine to run out
    support: bool
    incendiary: bool
    splash: bool

    @property
    def penetration(self) -> Fraction:
        return Fraction(max(self.ap, Fraction(1)) + INCENDIARY_AP * self.incendiary, AP_PER_POINT)

    @property
    def burst_points(self) -> int:
        return ceil(Fraction(self.burst, SHOTS_PER_BURST_POINT))

    @property
    def damage(self) -> Fraction:
        return self.bd * (BASE + self.burst_points + self.splash)

    @property
    def full_magazine(self) -> int:
        return FULL_SUPPORT_MAGAZINE if self.support else FULL_MAGAZINE

    @property
    def reload(self) -> Fraction:
        return min(Fraction(1), Fraction(self.shots or self.full_magazine, self.full_magazine))

    @property
    def value(self) -> Decimal:
        return rounded(self.penetration * self.damage / SCALE * self.reload)
