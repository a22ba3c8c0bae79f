"""Exact distributions of the rolls that the game makes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product

from core.dice.roller import MOST_EXTRA_DICE, NATURAL_TWELVE, SIDES, Pool


@dataclass(frozen=True, slots=True)
class Outcome:
    natural: int
    total: int
    chance: Fraction


@cache
def outcomes(pool: Pool) -> tuple[Outcome, ...]:
    """Every total that a check can roll, exploding twelves included."""
    counts = Counter(pool.natural(faces) for faces in product(range(1, SIDES + 1), repeat=pool.size))
    found = []
    for natural, count in sorted(counts.items()):
        extras = _extra_dice(MOST_EXTRA_DICE if natural == NATURAL_TWELVE else 0)
        chance = Fraction(count, SIDES**pool.size)
        found += [Outcome(natural, natural + extra, chance * share) for extra, share in extras]
    return tuple(found)


def _extra_dice(left: int) -> Iterator[tuple[int, Fraction]]:
    if not left:
        yield 0, Fraction(1)
        return
    for face in range(1, SIDES + 1):
        for more, share in _extra_dice(left - 1 if face == SIDES else 0):
            yield face + more, share / SIDES
