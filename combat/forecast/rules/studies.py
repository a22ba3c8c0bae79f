"""Work that takes many runs, done a run at a time, so that it can stop anywhere and go on from its tallies."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from fractions import Fraction

from combat.forecast.rules import search
from combat.forecast.rules.cases import Case
from combat.forecast.rules.matchups import Matchup, WhatIf
from combat.forecast.rules.simulation import Simulation
from combat.forecast.rules.tally import Event, Packed, Tally

RISKS = {
    Event.DEFEAT: "the party loses",
    Event.CASUALTY: "any of the party goes down",
    Event.DEATH: "any of the party dies",
    Event.WIPE: "the whole party goes down",
}
MOST_SUGGESTED = 40  # enemies, unless the encounter already has more


class Study(ABC):
    def __init__(self, matchup: Matchup, runs: int, seed: int) -> None:
        self.matchup, self.runs, self.seed = matchup, runs, seed
        self.cases: list[Case] = []

    @abstractmethod
    def _next_case(self) -> Case | None:
        """The case whose turn it is, or None when all is done."""

    @property
    def finished(self) -> bool:
        return self._next_case() is None

    @property
    def done(self) -> int:
        return sum(each.tally.runs for each in self.cases)

    @property
    def planned(self) -> int:
        """As far as can be told yet."""
        return self.runs * len(self.cases)

    def steps(self) -> Iterator[None]:
        """Pauses after each run."""
        while case := self._next_case():
            simulation = Simulation(case.matchup.scenario)  # which grows quicker, so one case is run at a time
            while case.tally.runs < self.runs:
                case.count(simulation.run(self.seed, case.tally.runs + 1))
                yield

    def _case(self, what_if: WhatIf) -> Case:
        return Case(self.matchup.varied(what_if), what_if.label)

    def packed(self) -> list[Packed]:
        return [each.tally.packed() for each in self.cases]

    def resume(self, tallies: Sequence[Packed]) -> None:
        for place, rows in enumerate(tallies):
            self._next_case()  # which adds a case that follows from those before it
            self.cases[place].tally = Tally.unpacked(rows)


class Forecast(Study):
    """The fight as it is set up, and beside it each what-if, with the same dice."""

    def __init__(self, matchup: Matchup, runs: int, seed: int, what_ifs: Sequence[WhatIf] = ()) -> None:
        super().__init__(matchup, runs, seed)
        self.cases = [self._case(each) for each in (WhatIf(), *what_ifs)]

    @property
    def main(self) -> Case:
        return self.cases[0]

    @property
    def what_ifs(self) -> list[Case]:
        return self.cases[1:]

    def _next_case(self) -> Case | None:
        return next((each for each in self.cases if each.tally.runs < self.runs), None)


class Suggestion(Study):
    """The most enemies with which the chance of `risk` is no more than `percent`."""

    def __init__(self, matchup: Matchup, runs: int, seed: int, risk: Event, percent: int) -> None:
        super().__init__(matchup, runs, seed)
        self.risk, self.percent = risk, percent
        self.most = min(max(MOST_SUGGESTED, matchup.enemies), matchup.room_for_enemies)

    @property
    def tried(self) -> list[Case]:
        return sorted((each for each in self.cases if each.tally.runs), key=lambda each: each.enemies)

    @property
    def enemies(self) -> int:
        """0 if even one is too many."""
        return search.most_within(self._verdicts)

    @property
    def chosen(self) -> Case:
        return next(each for each in self.cases if each.enemies == max(self.enemies, 1))

    @property
    def close(self) -> bool:
        """Whether other dice could well give another answer."""
        near = (each.tally.chance(self.risk) for each in self.cases if each.enemies - self.enemies in (0, 1))
        return any(each.low < self._allowed < each.high for each in near)

    @property
    def _allowed(self) -> Fraction:
        return Fraction(self.percent, 100)

    @property
    def _verdicts(self) -> search.Tried:
        complete = (each for each in self.cases if each.tally.runs == self.runs)
        return {each.enemies: each.tally.chance(self.risk).chance <= self._allowed for each in complete}

    def _next_case(self) -> Case | None:
        if self.cases and self.cases[-1].tally.runs < self.runs:
            return self.cases[-1]
        count = search.next_to_try(self._verdicts, start=self.matchup.enemies, most=self.most)
        if count is None:
            return None
        self.cases.append(self._case(WhatIf(enemies=count - self.matchup.enemies)))
        return self.cases[-1]
