"""Negotiating a contract: whose turn it is, how far a term moves, and how likely that is."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import groupby

from campaigns.checks.rules import contest
from campaigns.contracts.rules.book import Term
from campaigns.contracts.rules.clauses import summary
from campaigns.contracts.rules.terms import EXCHANGE, LOWEST_ROW, Terms
from campaigns.hiring.rules import house
from campaigns.units.rules.house import QUALITY_PAY
from campaigns.units.rules.pay import Quality
from core.dice.checks import Check
from core.dice.modifiers import Modifier
from core.rulebook.house import HouseRules

OUR_ROLL, THEIR_ROLL = "negotiation", "employer"
ROLLS = (OUR_ROLL, THEIR_ROLL, EXCHANGE)
POINTS_PER_ROW = 2
BONUS_STEP = 2
FEE = 2_000_00
EXPERTISE = {Quality.GREEN: -1, Quality.REGULAR: 0, Quality.VETERAN: 1, Quality.ELITE: 2}
# Between terms on the same row, the employer goes for what is likeliest to cost it money.
COSTLIEST_FIRST = (Term.SALVAGE, Term.SUPPORT, Term.TRANSPORT, Term.OVERHEAD, Term.COMMAND)


class Side(StrEnum):
    UNIT = "unit"
    EMPLOYER = "employer"


class Grade(StrEnum):
    SOLDIER = "soldier"
    SAVANT = "savant"
    BOSS = "boss"

    def skill(self, rules: HouseRules) -> int:
        return rules[{"soldier": house.SOLDIER, "savant": house.SAVANT, "boss": house.BOSS}[self]]


@dataclass(frozen=True, slots=True)
class Turn:
    side: Side
    term: Term | None  # none for a pass
    rows_moved: int = 0


@dataclass(frozen=True, slots=True)
class Talks:
    turns: tuple[Turn, ...] = ()

    @property
    def open_terms(self) -> tuple[Term, ...]:
        tried = {turn.term for turn in self.turns}
        return tuple(term for term in Term if term not in tried)

    @property
    def next_side(self) -> Side | None:
        """Nobody's, once the talks are over."""
        if not self.turns:
            return Side.UNIT
        last = self.turns[-1]
        if last.term is None or not self.open_terms:
            return None
        return Side.EMPLOYER if last.side is Side.UNIT else Side.UNIT

    @property
    def bonus(self) -> Modifier:
        """For whoever makes the next attempt."""
        made = len(Term) - len(self.open_terms)
        return Modifier(f"Opening attempt {made + 1}", BONUS_STEP * made)

    def checks(self, side: Side, ours: Check, theirs: Check) -> tuple[Check, Check]:
        return (ours.plus(self.bonus), theirs) if side is Side.UNIT else (ours, theirs.plus(self.bonus))

    def answer(self, terms: Terms, policy: str) -> Term | None:
        """The term that the employer goes for when left to itself, or none if it passes."""
        if policy == house.AFTER_A_GAIN and self.turns[-1].rows_moved <= 0:
            return None
        worthwhile = [term for term in COSTLIEST_FIRST if term in self.open_terms and terms.rows[term] > LOWEST_ROW]
        return max(worthwhile, key=lambda term: terms.rows[term], default=None)


@dataclass(frozen=True, slots=True)
class Outcome:
    row: int
    summary: str
    rows_moved: int
    chance: Fraction


@dataclass(frozen=True, slots=True)
class Band:
    """Neighbouring rows that grant the same."""

    lowest: int
    highest: int
    summary: str
    chance: Fraction


@dataclass(frozen=True, slots=True)
class Prospect:
    """Where one term may end up, best first."""

    term: Term
    row: int
    summary: str
    outcomes: tuple[Outcome, ...]

    @property
    def bands(self) -> list[Band]:
        runs = (list(run) for _, run in groupby(self.outcomes, key=lambda each: each.summary))
        return [Band(run[-1].row, run[0].row, run[0].summary, _sum(run)) for run in runs]

    @property
    def can_gain(self) -> bool:
        return any(each.rows_moved > 0 and each.summary != self.summary for each in self.outcomes)

    @property
    def up(self) -> Fraction:
        return _sum(each for each in self.outcomes if each.rows_moved > 0)

    @property
    def stay(self) -> Fraction:
        return _sum(each for each in self.outcomes if not each.rows_moved)

    @property
    def down(self) -> Fraction:
        return _sum(each for each in self.outcomes if each.rows_moved < 0)


def fee(quality: Quality, rules: HouseRules) -> int:
    """Expertise scales it as it does a salary."""
    return FEE * (rules[QUALITY_PAY[quality]] if quality in QUALITY_PAY else 100) // 100


def hired_skill(quality: Quality, rules: HouseRules) -> int:
    return rules[house.HIRED] + EXPERTISE[quality]


def fame(tp: int, rules: HouseRules) -> Modifier:
    return Modifier("Reputation", int(Fraction(tp, rules[house.FAME_STEP])))


def net_margin(ours: int, theirs: int) -> int:
    """As the unit sees it, whichever side made the attempt."""
    settled = contest(Side.UNIT, ours, Side.EMPLOYER, theirs)
    return settled.net_margin if settled.winner == Side.UNIT else -settled.net_margin


def steps(net: int) -> int:
    """Only full pairs of points count, up or down."""
    return int(Fraction(net, POINTS_PER_ROW))


def step_chances(ours: Check, theirs: Check) -> dict[int, Fraction]:
    chances: dict[int, Fraction] = defaultdict(Fraction)
    their_margins = theirs.margins()
    for margin, chance in ours.margins().items():
        for their_margin, their_chance in their_margins.items():
            chances[steps(net_margin(margin, their_margin))] += chance * their_chance
    return chances


def rows_moved(before: Terms, after: Terms, term: Term) -> int:
    """Support on two rows has moved if either has: one may already be at the table's end."""
    shifts = (after.rows[name] - before.rows[name] for name in before.names(term))
    return max(shifts, key=abs)


def prospect(terms: Terms, term: Term, chances: Mapping[int, Fraction]) -> Prospect:
    by_shift: dict[int, Fraction] = defaultdict(Fraction)
    for count, chance in chances.items():
        by_shift[rows_moved(terms, terms.moved(term, count), term)] += chance
    outcomes = []
    for shift, chance in sorted(by_shift.items(), reverse=True):
        moved = terms.moved(term, shift)
        outcomes.append(Outcome(moved.rows[term], _in_words(moved, term), shift, chance))
    return Prospect(term, terms.rows[term], summary(terms.rights, term), tuple(outcomes))


def _in_words(terms: Terms, term: Term) -> str:
    if term is Term.SALVAGE and terms.exchanges and EXCHANGE not in terms.rows:
        return "Exchange, its share still to be rolled"
    return summary(terms.rights, term)


def _sum(outcomes: Iterable[Outcome]) -> Fraction:
    return sum((each.chance for each in outcomes), Fraction())
