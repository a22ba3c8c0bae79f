"""Hexes in columns, as on the board game's map sheets: 0101 is at the top left, and even columns sit half a hex lower.

All arithmetic is in whole numbers, so nothing depends on which way a unit happens to face.
"""

import re
from collections.abc import Iterator
from enum import StrEnum
from itertools import product
from typing import NamedTuple

from core.errors import Invalid


class Facing(StrEnum):
    NORTH = "north"
    NORTHEAST = "northeast"
    SOUTHEAST = "southeast"
    SOUTH = "south"
    SOUTHWEST = "southwest"
    NORTHWEST = "northwest"

    @property
    def sixths(self) -> int:
        """Of a turn, clockwise from north."""
        return _SIXTHS[self]

    def turned(self, sixths: int) -> "Facing":
        return FACINGS[(self.sixths + sixths) % len(FACINGS)]


FACINGS = tuple(Facing)
HALF_TURN = 3
_SIXTHS = {facing: sixths for sixths, facing in enumerate(FACINGS)}


class Offset(NamedTuple):
    """From one hex to another: so many steps southeast, then so many south."""

    across: int
    down: int

    @property
    def hexes(self) -> int:
        return max(abs(self.across), abs(self.down), abs(self.across + self.down))

    @property
    def square(self) -> int:
        """Of its length in a straight line."""
        return self.across**2 + self.across * self.down + self.down**2

    def turned(self, sixths: int) -> "Offset":
        across, down = self
        for _ in range(sixths % len(FACINGS)):
            across, down = -down, across + down
        return Offset(across, down)

    def ahead(self, facing: Facing) -> int:
        """How far it leads that way, in half hexes."""
        across, down = self.turned(-facing.sixths)
        return -(2 * down + across)


_STEPS = {facing: Offset(0, -1).turned(facing.sixths) for facing in FACINGS}


class Cell(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        return f"{self.column:02}{self.row:02}"

    @classmethod
    def read(cls, label: str) -> "Cell":
        if not re.fullmatch("[0-9]{4}", label):
            raise Invalid("A hex is named by its column and its row, such as 0712.")
        return cls(int(label[:2]), int(label[2:]))

    def to(self, other: "Cell") -> Offset:
        return Offset(other.column - self.column, other.row - self.row - _slant(other.column) + _slant(self.column))

    def moved(self, offset: Offset) -> "Cell":
        column = self.column + offset.across
        return Cell(column, self.row + offset.down + _slant(column) - _slant(self.column))

    def next(self, facing: Facing) -> "Cell":
        return self.moved(_STEPS[facing])

    def around(self) -> list["Cell"]:
        return [self.next(facing) for facing in FACINGS]

    def facing(self, other: "Cell") -> Facing:
        """The way that looks most nearly at it."""
        return max(FACINGS, key=self.to(other).ahead)


class Pose(NamedTuple):
    cell: Cell
    facing: Facing


def between(start: Cell, end: Cell) -> Iterator[list[Cell]]:
    """The hex at each step of a straight line, ends left out. A step on a hexside gives the hexes on both sides."""
    line = start.to(end)
    steps = line.hexes
    for step in range(1, steps):
        across, down = line.across * step, line.down * step  # in parts of a hex, `steps` to each
        near = [Offset(across // steps + a, down // steps + d) for a, d in product((0, 1), repeat=2)]
        misses = {each: Offset(each.across * steps - across, each.down * steps - down).square for each in near}
        yield [start.moved(each) for each in near if misses[each] == min(misses.values())]


def _slant(column: int) -> int:
    """The rows that a walk southeast from the first column has dropped by this one."""
    return (column - 1) // 2
