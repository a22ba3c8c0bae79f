"""The three dice of an attack, and what the white and the blue one say."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import product

FACES = range(1, 7)
BEST_TOTAL = 18


class Band(StrEnum):
    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"


@dataclass(frozen=True, slots=True)
class Throw:
    white: int
    blue: int
    red: int

    @property
    def total(self) -> int:
        return self.white + self.blue + self.red

    @property
    def evens(self) -> int:
        return sum(face % 2 == 0 for face in (self.white, self.blue, self.red))

    @property
    def all_alike(self) -> bool:
        """All odd or all even."""
        return self.evens in (0, 3)


@dataclass(frozen=True, slots=True)
class DamageCode:
    name: str
    share: Fraction | None  # None for a single point
    critical_rolls: int = 0

    def of(self, damage: int) -> int:
        """Rounded down."""
        return min(damage, 1) if self.share is None else int(damage * self.share)


EVERY_THROW = tuple(Throw(*faces) for faces in product(FACES, repeat=3))
DAMAGE_CODES = {
    1: DamageCode("1 point", None),
    2: DamageCode("half damage", Fraction(1, 2)),
    3: DamageCode("full damage", Fraction(1)),
    4: DamageCode("full damage", Fraction(1), critical_rolls=1),
    5: DamageCode("half as much again", Fraction(3, 2), critical_rolls=1),
    6: DamageCode("double damage", Fraction(2), critical_rolls=2),
}
# By the blue die. Its 1 bounces, even off a squad with no armor.
PENETRATION = {
    Band.SHORT: {2: 2, 3: 3, 4: 4, 5: 5, 6: 5},
    Band.MEDIUM: {2: 1, 3: 2, 4: 3, 5: 4, 6: 5},
    Band.LONG: {2: 1, 3: 1, 4: 2, 5: 3, 6: 4},
}
