"""One version of a fight, with what its runs have shown so far."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from uuid import UUID

from combat.forecast.rules.estimates import Estimate
from combat.forecast.rules.matchups import Matchup
from combat.forecast.rules.runs import Run
from combat.forecast.rules.tally import Befell, Event, Fact, Tally


@dataclass(frozen=True, slots=True)
class SideChance:
    name: str
    wins: Estimate


@dataclass(frozen=True, slots=True)
class FateChances:
    id: UUID
    name: str
    side: str
    wounded: Estimate
    downed: Estimate
    killed: Estimate
    fled: Estimate


class Case:
    def __init__(self, matchup: Matchup, label: str) -> None:
        self.matchup, self.label, self.tally = matchup, label, Tally()
        self._sides = matchup.scenario.sides

    def count(self, run: Run) -> None:
        self.tally.add(self._facts(run))

    @property
    def enemies(self) -> int:
        return self.matchup.enemies

    @property
    def sides(self) -> list[SideChance]:
        return [SideChance(name, self.tally.of(Befell.VICTORY, place)) for place, name in enumerate(self._sides)]

    @property
    def fates(self) -> list[FateChances]:
        """Side by side, the party first."""
        befell = (Befell.WOUNDED, Befell.DOWNED, Befell.KILLED, Befell.FLED)
        fates = [
            FateChances(each.id, each.name, each.side, *(self.tally.of(what, place) for what in befell))
            for place, each in enumerate(self.matchup.scenario.entrants)
        ]
        return sorted(fates, key=lambda each: (each.side != self.matchup.party, self._sides.index(each.side)))

    @property
    def risks(self) -> dict[str, Estimate]:
        return {event.value: self.tally.chance(event) for event in Event}

    @property
    def examples(self) -> dict[str, int | None]:
        return {event.value: self.tally.typical(event) for event in Event}

    @property
    def lengths(self) -> list[dict[str, int]]:
        return [{"turns": turns, "runs": runs} for turns, runs in sorted(self.tally.lengths().items())]

    @property
    def median_turns(self) -> int:
        return self.tally.turns_within(Fraction(1, 2))

    @property
    def long_turns(self) -> int:
        return self.tally.turns_within(Fraction(9, 10))

    @cached_property
    def _at_risk(self) -> list[tuple[int, bool]]:
        """The place of each whose fate is the party's, and whether they stand: its player characters, or else all."""
        side = {
            place: each for place, each in enumerate(self.matchup.scenario.entrants) if each.side == self.matchup.party
        }
        has_players = any(each.is_pc for each in side.values())
        return [(place, each.stands) for place, each in side.items() if each.is_pc or not has_players]

    def _facts(self, run: Run) -> Iterator[Fact]:
        if run.winner is None:
            yield Event.DRAW, run.turns
        else:
            yield Befell.VICTORY, self._sides.index(run.winner)
            yield Event.WIN if run.winner == self.matchup.party else Event.DEFEAT, run.turns
        for place, fate in enumerate(run.fates):
            if fate.wounded:
                yield Befell.WOUNDED, place
            if fate.downed:
                yield Befell.DOWNED, place
            if fate.killed:
                yield Befell.KILLED, place
            if fate.fled:
                yield Befell.FLED, place
        if any(run.fates[place].killed for place, _ in self._at_risk):
            yield Event.DEATH, run.turns
        if any(run.fates[place].downed for place, _ in self._at_risk):
            yield Event.CASUALTY, run.turns
            if all(run.fates[place].downed for place, stands in self._at_risk if stands):
                yield Event.WIPE, run.turns
