"""The Companion's planetary map: an icosahedron with five cells to an edge, unfolded into a belt with ten points."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from campaigns.worlds.rules.surface import temperature_at
from core.errors import Invalid
from core.hexes import Spot
from core.rulebook.tables import Row, read_table

DATA = Path(__file__).parent.parent / "data"

EDGE = 5  # steps from one corner of a face to the next
POINTS = 5  # faces around each pole
LAST_ROW = 3 * EDGE
DEGREES_A_ROW = 180 // LAST_ROW


@dataclass(frozen=True, slots=True)
class Cell:
    key: str  # as the book labels it
    spots: tuple[Spot, ...]  # a seam cuts a cell in two, and a pole in five
    neighbors: tuple[str, ...]

    @property
    def latitude(self) -> int:
        """In degrees, negative in the south."""
        return 90 - DEGREES_A_ROW * self.spots[0].row

    def temperature_c(self, at_equator: int) -> int:
        return temperature_at(at_equator, self.latitude)


@cache
def cells() -> dict[str, Cell]:
    """From north to south. Two cells are neighbours if they touch anywhere on the sheet, which joins the seams."""
    rings = enumerate(read_table(DATA / "rows.csv", _ring))
    sheet = {Spot(row, column): ring[place % len(ring)] for row, ring in rings for column, place in _row(row)}
    spots: dict[str, list[Spot]] = {key: [] for key in sorted(sheet.values())}
    for spot, key in sheet.items():
        spots[key].append(spot)

    def neighbors(key: str) -> tuple[str, ...]:
        touching = {sheet[near] for spot in spots[key] for near in spot.around() if near in sheet}
        return tuple(sorted(touching - {key}))

    return {key: Cell(key, tuple(own), neighbors(key)) for key, own in spots.items()}


def find(typed: str) -> Cell:
    """In any letter case, and with or without a leading zero."""
    row, number = typed[:1].upper(), typed[1:].strip()
    if cell := cells().get(row + number.zfill(2)):
        return cell
    known = [key for key in cells() if key[0] == row]
    hint = f"Row {row} has {', '.join(known)}." if known else "Cells run from A01 to P01."
    raise Invalid(f"The map has no cell “{typed}”. {hint}")


def _ring(row: Row) -> tuple[str, ...]:
    """A row's labels from the left edge of the sheet, which slants, and so is not always where the numbers begin."""
    keys = row.split("cells", " ")
    first = keys.index(row["first_seam"])
    return keys[first:] + keys[:first]


def _row(row: int) -> Iterator[tuple[int, int]]:
    """The column of each hex in a row, with how many steps round the planet it lies."""
    if EDGE <= row <= 2 * EDGE:
        yield from ((row - EDGE + 2 * step, step) for step in range(POINTS * EDGE + 1))
        return
    first_pole, width = (EDGE, row) if row < EDGE else (2 * EDGE, LAST_ROW - row)
    for point in range(POINTS):
        for step in range(width + 1):
            yield first_pole + 2 * EDGE * point - width + 2 * step, point * width + step
