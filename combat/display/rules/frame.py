"""The part of the ground that a sketch shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from combat.fighters.rules.stance import Spot

COLUMNS, ROWS = 12, 8
SQUARES_M = (2, 3, 4, 5, 6, 8, 10, 15)  # and then ten times each, and so on


@dataclass(frozen=True, slots=True)
class Frame:
    """In metres."""

    left: int
    top: int
    square: int

    @property
    def width(self) -> int:
        return COLUMNS * self.square

    @property
    def height(self) -> int:
        return ROWS * self.square

    @property
    def grid(self) -> str:
        """An SVG path, in squares."""
        return "".join((*(f"M{x} 0v{ROWS}" for x in range(1, COLUMNS)), *(f"M0 {y}h{COLUMNS}" for y in range(1, ROWS))))

    def share(self, spot: Spot) -> tuple[str, str]:
        """How far across and down a spot is, as percentages."""
        return f"{(spot.x - self.left) / self.width:.2%}", f"{(spot.y - self.top) / self.height:.2%}"


def frame_around(spots: Sequence[Spot]) -> Frame:
    """The smallest that leaves a square free all round. Its edges lie on the grid, so small moves rarely shift it."""
    squares = (metres * 10**power for power in count() for metres in SQUARES_M)
    while True:
        square = next(squares)
        left = _edge([spot.x for spot in spots], square, COLUMNS)
        top = _edge([spot.y for spot in spots], square, ROWS)
        if left is not None and top is not None:
            return Frame(left, top, square)


def _edge(metres: Sequence[int], square: int, squares: int) -> int | None:
    first, last = min(metres) // square, -(-max(metres) // square)
    spare = squares - (last - first)
    return (first - spare // 2) * square if spare >= 2 else None
