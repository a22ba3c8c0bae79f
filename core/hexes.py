"""Where hexes lie and how they are drawn, whatever they are a map of. `<c-hexmap>` draws a `Board`."""

import hashlib
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

K = TypeVar("K")

# In drawing units. Hexes stand on a corner, so their rows are straight, unless their board is `flat`.
HALF_WIDTH, HALF_HEIGHT, ROW_PITCH = 20, 23, 35
_SHOULDER = ROW_PITCH - HALF_HEIGHT
CORNERS = (
    (0, -HALF_HEIGHT),
    (HALF_WIDTH, -_SHOULDER),
    (HALF_WIDTH, _SHOULDER),
    (0, HALF_HEIGHT),
    (-HALF_WIDTH, _SHOULDER),
    (-HALF_WIDTH, -_SHOULDER),
)


class Spot(NamedTuple):
    """Columns count half hexes, so those of one row go up in twos."""

    row: int
    column: int

    @property
    def x(self) -> int:
        return self.column * HALF_WIDTH

    @property
    def y(self) -> int:
        return self.row * ROW_PITCH

    def around(self) -> list["Spot"]:
        steps = ((0, 2), (1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1))
        return [Spot(self.row + down, self.column + across) for down, across in steps]


class FlatSpot(NamedTuple):
    """On a flat board, where hexes lie on a side. Rows count half hexes, so those of one column go up in twos."""

    row: int
    column: int

    @property
    def x(self) -> int:
        return self.column * ROW_PITCH

    @property
    def y(self) -> int:
        return self.row * HALF_WIDTH


@dataclass(frozen=True, slots=True)
class Tile:
    """What a hex can be filled with. The glyph, an SVG path around the centre, tells it apart without its colour."""

    key: str
    name: str
    color: str
    glyph: str


@dataclass(frozen=True, slots=True)
class Hex:
    cell: str
    spots: tuple[Spot | FlatSpot, ...]  # more than one where the map is cut through it
    tile: Tile
    under: Tile  # what shows if its paint is taken off
    title: str


class Frame(NamedTuple):
    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True, slots=True)
class Board:
    hexes: tuple[Hex, ...]
    tiles: Iterable[Tile]
    gutter: int = 0  # room on the left, for captions of the rows
    flat: bool = False

    @property
    def outline(self) -> str:
        return " ".join(f"{y},{x}" if self.flat else f"{x},{y}" for x, y in CORNERS)

    @property
    def frame(self) -> Frame:
        xs, ys = zip(*((spot.x, spot.y) for each in self.hexes for spot in each.spots), strict=True)
        margin = HALF_HEIGHT + 3
        left, top = min(xs) - margin - self.gutter, min(ys) - margin
        return Frame(left, top, max(xs) + margin - left, max(ys) + margin - top)


def by_noise(neighbors: Mapping[K, Collection[K]], seed: str, smoothing: int) -> list[K]:
    """Cells from lowest to highest in a field of noise, each pass of smoothing making its features wider.

    Maps store only their seeds, so a change here redraws them all.
    """
    # A hash and whole numbers, so that a seed means the same on every machine and in every version of Python.
    field = dict(zip(neighbors, hashlib.shake_128(seed.encode()).digest(len(neighbors)), strict=True))
    for _ in range(smoothing):
        field = {
            cell: 42 * sum(field[each] for each in (cell, *near)) // (1 + len(near)) for cell, near in neighbors.items()
        }
    return sorted(neighbors, key=field.__getitem__)
