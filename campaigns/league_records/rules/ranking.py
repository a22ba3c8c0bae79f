"""The league table. Only the winner of the bidding fights the mission, so only they can score."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Game(NamedTuple):
    """One force's night."""

    won_bid: bool
    victory_points: int = 0


@dataclass(frozen=True, slots=True)
class Standing(Generic[T]):
    force: T
    rank: int
    games: Sequence[Game | None]  # one for each mission, and None where it stayed away

    @property
    def victory_points(self) -> int:
        return _total(self.games)

    @property
    def played(self) -> int:
        return sum(game is not None for game in self.games)

    @property
    def bids_won(self) -> int:
        return sum(game.won_bid for game in self.games if game)

    @property
    def running(self) -> list[int]:
        """Its total before the first mission, and after each."""
        return list(accumulate((game.victory_points if game else 0 for game in self.games), initial=0))


def ranked(games: Mapping[T, Sequence[Game | None]]) -> list[Standing[T]]:
    """By Victory Points. Equal forces share a rank, and keep their order."""
    totals = {force: _total(each) for force, each in games.items()}
    order = sorted(totals.values(), reverse=True)
    table = [Standing(force, order.index(total) + 1, games[force]) for force, total in totals.items()]
    return sorted(table, key=lambda standing: standing.rank)


def _total(games: Sequence[Game | None]) -> int:
    return sum(game.victory_points for game in games if game)
