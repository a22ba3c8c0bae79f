"""Action checks: 2D6 plus modifiers against a target number."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, fields, replace
from fractions import Fraction
from functools import lru_cache
from typing import Any, Self

from core.dice.modifiers import Metered, Modifier, Modifiers, nonzero, total, unmetered
from core.dice.odds import outcomes
from core.dice.roller import NATURAL_TWELVE, Pool, Roll, Roller
from core.spelling import signed

FUMBLE = 2
MIRACLE = 30


@dataclass(frozen=True, slots=True)
class Bar:
    """One column of the odds chart: a natural roll, how likely it is, and whether it can succeed."""

    natural: int
    chance: Fraction
    succeeds: bool


@dataclass(frozen=True, slots=True)
class Check:
    label: str
    tn: int
    modifiers: Modifiers = ()
    pool: Pool = Pool.TWO
    fumbles_on: int = FUMBLE
    fumble_name: str = field(default="", kw_only=True)  # where those rolls are something else, such as a jam

    @property
    def modifier(self) -> int:
        return total(self.modifiers)

    @property
    def formula(self) -> str:
        dice = {Pool.TWO: "2D6", Pool.BEST_OF_THREE: "3D6↑", Pool.WORST_OF_THREE: "3D6↓"}[self.pool]
        return dice + signed(self.modifier)

    @property
    def needs(self) -> int:
        """The lowest total of the dice that succeeds."""
        return min(max(self.tn - self.modifier, self.fumbles_on + 1), MIRACLE)

    @property
    def chance(self) -> Fraction:
        return _chance_of_at_least(self.needs, self.pool)

    @property
    def bars(self) -> tuple[Bar, ...]:
        chances: dict[int, Fraction] = defaultdict(Fraction)
        for outcome in outcomes(self.pool):
            chances[outcome.natural] += outcome.chance
        lowest = min(self.needs, NATURAL_TWELVE)
        return tuple(Bar(natural, chance, natural >= lowest) for natural, chance in chances.items())

    def plus(self, *modifiers: Modifier) -> Self:
        return replace(self, modifiers=(*self.modifiers, *nonzero(*modifiers)))

    @property
    def circumstances(self) -> dict[str, Modifiers]:
        """Those that would change it, with the terms that each brings."""
        return {}

    def given(self, circumstances: Collection[str]) -> "Check":
        return self

    def margin(self, dice_total: int) -> int:
        """Zero or more is a success. A fumble always fails and a miraculous feat always succeeds."""
        margin = dice_total + self.modifier - self.tn
        if dice_total <= self.fumbles_on:
            return min(margin, -1)
        return max(margin, 0) if dice_total == MIRACLE else margin

    def margins(self) -> dict[int, Fraction]:
        chances: dict[int, Fraction] = defaultdict(Fraction)
        for outcome in outcomes(self.pool):
            chances[self.margin(outcome.total)] += outcome.chance
        return chances

    @property
    def free(self) -> Self:
        """With the same terms, but spending nothing when it is rolled."""
        return replace(self, modifiers=unmetered(self.modifiers))

    def roll(self, roller: Roller, name: str, *, explodes: bool = True) -> "Result":
        """What it spends is noted on the roller, so a reroll of the result spends nothing more."""
        sources = {term.source for term in self.modifiers if isinstance(term, Metered)}
        roller.spent.update(sources)
        return Result(self.free if sources else self, roller.roll(name, self.pool, explodes=explodes))


@dataclass(frozen=True, slots=True)
class OpenCheck(Check):
    """One that is worked out before its circumstances are known. Some of its terms wait for one."""

    waiting: tuple[tuple[str, Modifier], ...] = ()

    @classmethod
    def of(cls, check: Check, waiting: Iterable[tuple[str, Modifier]]) -> Check:
        """The check itself, if nothing waits."""
        terms = tuple(waiting)
        return cls(**_figures(check), waiting=terms) if terms else check

    @property
    def circumstances(self) -> dict[str, Modifiers]:
        return {each: nonzero(*self._terms([each])) for each, _ in self.waiting}

    def given(self, circumstances: Collection[str]) -> Check:
        return Check(**_figures(self)).plus(*self._terms(circumstances))

    def roll(self, roller: Roller, name: str, *, explodes: bool = True) -> "Result":
        return self.given(()).roll(roller, name, explodes=explodes)

    def _terms(self, circumstances: Collection[str]) -> Modifiers:
        return tuple(term for each, term in self.waiting if each in circumstances)


@dataclass(frozen=True, slots=True)
class PlainCheck(Check):
    """As in the board game: 2D6 with no fumbles and no exploding twelves."""

    fumbles_on: int = 0

    @property
    def chance(self) -> Fraction:
        return sum((bar.chance for bar in self.bars if bar.succeeds), Fraction())

    @property
    def needs(self) -> int:
        return max(self.tn - self.modifier, FUMBLE)

    @property
    def bars(self) -> tuple[Bar, ...]:
        plain = Check(self.label, self.tn).bars
        return tuple(replace(bar, succeeds=bar.natural >= self.needs) for bar in plain)

    def roll(self, roller: Roller, name: str, *, explodes: bool = False) -> "Result":
        return Result(self, roller.roll(name))

    def by_margin(self, name: str, margin: int) -> "Result":
        """As if the dice had given a margin that a GM chose."""
        total = self.tn - self.modifier + margin
        return Result(self, Roll(name, (), total, total, by_server=False))


def _figures(check: Check) -> dict[str, Any]:
    return {each.name: getattr(check, each.name) for each in fields(Check)}


@dataclass(frozen=True, slots=True)
class Result:
    check: Check
    roll: Roll

    @property
    def total(self) -> int:
        return self.roll.total + self.check.modifier

    @property
    def margin(self) -> int:
        return self.check.margin(self.roll.total)

    @property
    def success(self) -> bool:
        return self.margin >= 0

    @property
    def fumble(self) -> bool:
        return self.roll.natural <= self.check.fumbles_on

    def made_by(self, name: str) -> "Result":
        """For a list that mixes several people's rolls."""
        return replace(self, check=replace(self.check, label=f"{name}: {self.check.label}"))

    @property
    def verdict(self) -> str:
        if self.fumble:
            return self.check.fumble_name or "Fumble"
        if not self.success:
            return "Failure"
        if self.roll.total == MIRACLE:
            return "Miraculous feat"
        stunning = self.roll.natural == NATURAL_TWELVE and not isinstance(self.check, PlainCheck)
        return "Stunning success" if stunning else "Success"


def beats(margin: int, other_margin: int) -> bool:
    """An opposed check is won by succeeding with the higher margin."""
    return margin >= 0 and margin > other_margin


def chance_to_beat(check: Check, other: Check) -> Fraction:
    theirs = other.margins()
    wins = (
        chance * their_chance
        for margin, chance in check.margins().items()
        for their_margin, their_chance in theirs.items()
        if beats(margin, their_margin)
    )
    return sum(wins, Fraction())


@lru_cache(maxsize=128)
def _chance_of_at_least(dice_total: int, pool: Pool) -> Fraction:
    return sum((outcome.chance for outcome in outcomes(pool) if outcome.total >= dice_total), Fraction())
