"""Terrain from a seed. Only the seed is stored: a change to this module redraws maps that battles already use."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import islice

from combat.battlefield.rules.grid import Cell
from combat.battlefield.rules.terrain import OPEN, TERRAINS, Ground
from core.hexes import by_noise

SMALLEST, LARGEST = 5, 40
SHEET_COLUMNS, SHEET_ROWS = 15, 17


class Landscape(StrEnum):
    BLANK = "blank"
    PLAINS = "plains"
    WOODLAND = "woodland"
    LAKES = "lakes"
    BADLANDS = "badlands"
    TOWN = "town"


# Each layer has its own field of noise, smoothed so many times. Its terrains take their percentage of the map from
# the lowest hexes that are still free, so the first is the heart of a patch and the last its fringe.
_LAYERS: dict[Landscape, Sequence[tuple[int, dict[str, int]]]] = {
    Landscape.BLANK: (),
    Landscape.PLAINS: ((1, {"heavy_woods": 2, "light_woods": 9}), (0, {"low_obstacles": 5})),
    Landscape.WOODLAND: ((3, {"water": 4}), (1, {"heavy_woods": 11, "light_woods": 24}), (0, {"low_obstacles": 3})),
    Landscape.LAKES: ((3, {"water": 20}), (1, {"heavy_woods": 4, "light_woods": 12})),
    Landscape.BADLANDS: ((1, {"rock": 9, "natural_fortress": 2, "low_obstacles": 14}), (0, {"light_woods": 3})),
    Landscape.TOWN: (
        (2, {"reinforced_building": 2, "heavy_building": 6, "light_building": 8}),
        (0, {"light_building": 4, "low_obstacles": 5}),
        (1, {"light_woods": 6}),
    ),
}


@lru_cache(maxsize=16)
def generate(columns: int, rows: int, landscape: Landscape, seed: str) -> Ground:
    cells = [Cell(column, row) for row in range(1, rows + 1) for column in range(1, columns + 1)]
    ground = dict.fromkeys(cells, OPEN)
    neighbors = {cell: [near for near in cell.around() if near in ground] for cell in cells}
    for layer, (smoothing, shares) in enumerate(_LAYERS[landscape]):
        free = (cell for cell in by_noise(neighbors, f"{seed}/{layer}", smoothing) if ground[cell] is OPEN)
        for key, percent in shares.items():
            ground |= dict.fromkeys(islice(free, len(cells) * percent // 100), TERRAINS[key])
    return ground
