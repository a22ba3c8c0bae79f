"""Lining sides up on the edges of a map."""

from collections.abc import Iterator, Sequence, Set

from combat.battlefield.rules.grid import Cell, Facing, Pose
from combat.battlefield.rules.terrain import Drive, Ground
from core.errors import Invalid

# South, north, west and east, by the way that units there face.
EDGES = (Facing.NORTH, Facing.SOUTH, Facing.SOUTHEAST, Facing.NORTHWEST)


def line_up(ground: Ground, sides: Sequence[Sequence[Drive]], taken: Set[Cell] = frozenset()) -> list[list[Pose]]:
    """The first two sides face each other, and the next two take the flanks. Each spreads from its edge's middle."""
    used = set(taken)

    def place(drives: Sequence[Drive], facing: Facing) -> Iterator[Pose]:
        cells = _from_edge(ground, facing)
        for drive in drives:
            cell = next((cell for cell in cells if cell not in used and not ground[cell].bars(drive)), None)
            if cell is None:
                raise Invalid("The map has too few hexes that these units can stand in. Make it larger.")
            used.add(cell)
            yield Pose(cell, facing)

    return [list(place(drives, EDGES[number % len(EDGES)])) for number, drives in enumerate(sides)]


def _from_edge(ground: Ground, facing: Facing) -> list[Cell]:
    columns, rows = max(ground)

    def rank(cell: Cell) -> tuple[int, int, int]:
        depth = dict(zip(EDGES, (-cell.row, cell.row, cell.column, -cell.column), strict=True))[facing]
        aside = cell.column - (columns + 1) // 2 if facing in EDGES[:2] else cell.row - (rows + 1) // 2
        return depth, aside % 2, abs(aside)  # a hex apart, while there is room

    return sorted(ground, key=rank)
