"""One side of an exchange: a single roll or a flurry of them, perhaps after a shield check."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from math import comb, lcm

from characters.stats.rules.checks import ADVANCED_TIER_AT
from combat.fighters.rules.fighter import Arm, Fighter
from core.dice.checks import Check, Result
from core.dice.modifiers import Modifier, Modifiers, nonzero, total
from core.dice.odds import outcomes
from core.dice.roller import Roller

MOST_ROLLS = 16

Spread = Counter[int]
"""The weight of each margin. Whole numbers add far faster than fractions."""


def flurry_rolls(fighter: Fighter, arm: Arm) -> int:
    advanced = (arm.level or 0) >= ADVANCED_TIER_AT
    return min(max(1, fighter.reflexes, fighter.dexterity if advanced else 0), MOST_ROLLS)


@dataclass(frozen=True, slots=True)
class Tally:
    """An effort, rolled."""

    results: tuple[Result, ...]
    kept: tuple[int, ...]
    once: Modifiers = ()
    shield: Result | None = None

    @property
    def margin(self) -> int:
        return sum(self.kept) + total(self.once)

    @property
    def success(self) -> bool:
        return self.margin >= 0


@dataclass(frozen=True, slots=True)
class Effort:
    check: Check
    special: Modifiers = ()  # those of its terms that a flurry counts once, on the total
    rolls: int = 1
    kept: int = 1
    shield: Check | None = None

    @property
    def once(self) -> Modifiers:
        return nonzero(*self.special) if self.rolls > 1 else ()

    @property
    def each_roll(self) -> Check:
        return replace(self.check, modifiers=tuple(each for each in self.check.modifiers if each not in self.once))

    def roll(self, roller: Roller, name: str, shield_name: str) -> Tally:
        shield = self.shield.roll(roller, shield_name) if self.shield else None
        helped = self._helped(shield.margin if shield else 0)
        results = tuple(helped.each_roll.roll(roller, name) for _ in range(self.rolls))
        best = sorted((result.margin for result in results), reverse=True)[: self.kept]
        return Tally(results, tuple(best), helped.once, shield)

    def spread(self) -> Spread:
        found = Spread()
        for shield_margin, share in (_weights(self.shield) if self.shield else {0: 1}).items():
            helped = self._helped(shield_margin)
            bonus = total(helped.once)
            for margin, weight in _best_of(helped.each_roll, self.rolls, self.kept).items():
                found[margin + bonus] += share * weight
        return found

    def _helped(self, shield_margin: int) -> "Effort":
        term = Modifier("Shield check", max(0, shield_margin))
        return replace(self, check=self.check.plus(term), special=(*self.special, term))


def chance_to_outdo(own: Spread, other: Spread) -> Fraction:
    """Of succeeding with the higher margin."""
    wins = lower = 0
    for margin in sorted({*own, *other}):
        wins += own[margin] * lower if margin >= 0 else 0
        lower += other[margin]
    return Fraction(wins, own.total() * other.total())


def _weights(check: Check) -> dict[int, int]:
    """Their total depends only on the pool, so that the weights of two checks can be mixed."""
    ways = lcm(*(outcome.chance.denominator for outcome in outcomes(check.pool)))
    return {margin: int(chance * ways) for margin, chance in check.margins().items()}


@lru_cache(maxsize=256)
def _best_of(check: Check, rolls: int, kept: int) -> Spread:
    """The sum of the best `kept` margins among `rolls`.

    Margins are dealt out from the highest down. Once `kept` rolls have theirs the sum is settled, and the others
    need only be no higher.
    """
    weights = _weights(check)
    settled, lower = Spread(), sum(weights.values())
    sums = [Spread({0: 1} if dealt == 0 else {}) for dealt in range(kept)]
    for margin, weight in sorted(weights.items(), reverse=True):
        lower -= weight
        for dealt in reversed(range(kept)):
            left, wanted = rolls - dealt, kept - dealt
            ways = [comb(left, count) * weight**count for count in range(left + 1)]
            settling = sum(ways[count] * lower ** (left - count) for count in range(wanted, left + 1))
            for so_far, share in sums[dealt].items():
                settled[so_far + wanted * margin] += share * settling
                for count in range(1, wanted):
                    sums[dealt + count][so_far + count * margin] += share * ways[count]
    return settled
