"""Who sits where, and whose turn it is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from core.dice.roller import SIDES

T = TypeVar("T")

PAIR = 2
LARGEST_TABLE = 3


def paired(shuffled: Sequence[T], *, table_of_three: bool) -> list[list[T]]:
    tables = [list(shuffled[start : start + PAIR]) for start in range(0, len(shuffled), PAIR)]
    if table_of_three and len(tables) > 1 and len(tables[-1]) < PAIR:
        odd_one = tables.pop()
        tables[-1] += odd_one
    return tables


def faces_of(seat: int, seats: int) -> range:
    """The faces of one die that give a seat, counted from 0, the first bid."""
    share = SIDES // seats
    return range(seat * share + 1, (seat + 1) * share + 1)


def first_seat(die: int, seats: int) -> int:
    return next(seat for seat in range(seats) if die in faces_of(seat, seats))


@dataclass(frozen=True, slots=True)
class Move:
    seat: int
    concedes: bool = False


@dataclass(frozen=True, slots=True)
class Round:
    """The bidding goes round the table until all but one have conceded."""

    seats: int
    first: int
    moves: tuple[Move, ...] = ()

    @property
    def still_in(self) -> list[int]:
        return [seat for seat in range(self.seats) if Move(seat, concedes=True) not in self.moves]

    @property
    def turn(self) -> int | None:
        start = self.moves[-1].seat + 1 if self.moves else self.first
        return min(self.still_in, key=lambda seat: (seat - start) % self.seats, default=None)

    @property
    def unopposed(self) -> int | None:
        """The last one in, once they have made a bid."""
        left = self.still_in
        return left[0] if len(left) == 1 and Move(left[0]) in self.moves else None
