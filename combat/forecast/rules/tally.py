"""The count of many runs. It comes out the same however they were split up."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import Self

from combat.forecast.rules.estimates import Estimate


class Event(StrEnum):
    """What a run means for the party. Each run is one of the first three."""

    WIN = "win"
    DEFEAT = "defeat"
    DRAW = "draw"
    CASUALTY = "casualty"  # one of them is down or dead
    DEATH = "death"
    WIPE = "wipe"  # all of them are


class Befell(StrEnum):
    VICTORY = "victory"  # a side
    WOUNDED = "wounded"  # a combatant, like the rest
    DOWNED = "downed"
    KILLED = "killed"
    FLED = "fled"


ENDINGS = (Event.WIN, Event.DEFEAT, Event.DRAW)

# An event with the turns that its run took, or what befell a side or a combatant with its place in their list.
Fact = tuple[str, int]
Packed = list[tuple[str, int, int, int]]


@dataclass(slots=True)
class Tally:
    runs: int = 0
    counts: Counter[Fact] = field(default_factory=Counter)
    firsts: dict[Fact, int] = field(default_factory=dict)  # the first run in which each came up

    def add(self, facts: Iterable[Fact]) -> None:
        """Counts the next run. They are numbered from 1."""
        self.runs += 1
        for fact in facts:
            self.counts[fact] += 1
            self.firsts.setdefault(fact, self.runs)

    def of(self, what: Befell, place: int) -> Estimate:
        return Estimate(self.counts[what, place], self.runs)

    def chance(self, event: Event) -> Estimate:
        return Estimate(self.lengths(event).total(), self.runs)

    def lengths(self, *events: Event) -> Counter[int]:
        """How many runs took each number of turns: of all, or of those with the events."""
        found: Counter[int] = Counter()
        for (what, turns), count in self.counts.items():
            if what in (events or ENDINGS):
                found[turns] += count
        return found

    @property
    def mean_turns(self) -> Fraction:
        return Fraction(sum(turns * count for turns, count in self.lengths().items()), self.runs)

    def turns_within(self, share: Fraction, *events: Event) -> int:
        """The fewest turns in which that share of the runs is over."""
        lengths = self.lengths(*events)
        waiting = share * lengths.total()
        for turns in sorted(lengths):
            if (waiting := waiting - lengths[turns]) <= 0:
                return turns
        return 0

    def typical(self, event: Event) -> int | None:
        """A run with the event, and of the median length for it."""
        return self.firsts.get((event, self.turns_within(Fraction(1, 2), event)))

    def packed(self) -> Packed:
        return [(*fact, count, self.firsts[fact]) for fact, count in self.counts.items()]

    @classmethod
    def unpacked(cls, rows: Packed) -> Self:
        tally = cls()
        for what, place, count, first in rows:
            tally.counts[what, place], tally.firsts[what, place] = count, first
        tally.runs = tally.lengths().total()
        return tally
