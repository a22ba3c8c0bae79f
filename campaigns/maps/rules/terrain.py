"""Terrain from a seed and a climate.

The seed alone gives the relief and the rainfall, so a change of climate floods or freezes the same continents.
Only the seed is stored: a change to this module redraws maps that campaigns already use.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from campaigns.maps.rules import globe
from campaigns.maps.rules.house import ICE_AT, TROPICS_AT
from campaigns.maps.rules.legend import TERRAINS, Terrain
from core.advice import Advice, note
from core.hexes import by_noise
from core.rounding import nearest
from core.rulebook.house import HouseRules

# Shares of the land, from the highest ground down.
PEAKS, MOUNTAINS, HILLS, LOWLANDS = Fraction(1, 50), Fraction(1, 10), Fraction(1, 5), Fraction(4, 5)
TUNDRA_BAND_C = 6
# Of 100, for the dampness of a cell.
DRY, WET, SODDEN = 35, 55, 80
WATER_SLACK_PERCENT = 5


@dataclass(frozen=True, slots=True)
class Climate:
    temperature_c: int | None  # at the equator, where it is known
    water_percent: int
    air: bool
    plants: bool
    volcanic: bool = False

    @property
    def green(self) -> bool:
        return self.air and self.plants and self.water_percent > 0

    def temperature_of(self, cell: globe.Cell) -> int | None:
        return None if self.temperature_c is None else cell.temperature_c(self.temperature_c)


def generate(seed: str, climate: Climate, house: HouseRules) -> dict[str, Terrain]:
    cells = globe.cells()
    by_height = _ranked(f"{seed}/relief", smoothing=3)
    flooded = nearest(Fraction(len(cells) * climate.water_percent, 100))
    sea, land = set(by_height[:flooded]), by_height[flooded:]
    depths = {key: Fraction(place, len(land)) for place, key in enumerate(_by_ruggedness(seed, land))}
    rain = {key: 100 * place // len(cells) for place, key in enumerate(_ranked(f"{seed}/rain", smoothing=1))}

    def terrain(cell: globe.Cell) -> str:
        temperature = climate.temperature_of(cell)
        shores = sum(near in sea for near in cell.neighbors)
        frozen = temperature is not None and temperature <= house[ICE_AT] and climate.water_percent > 0
        if cell.key in sea:
            return "sea_ice" if frozen else "shallows" if len(cell.neighbors) - shores > 1 else "ocean"
        if frozen:
            return "ice_cap"
        depth = depths[cell.key]
        if depth < HILLS:
            erupts = climate.volcanic and (depth < PEAKS or (depth < MOUNTAINS and rain[cell.key] % 2 == 0))
            return "volcanoes" if erupts else "mountains" if depth < MOUNTAINS else "hills"
        damp = (2 * rain[cell.key] + climate.water_percent) // 3 + 3 * shores
        if not climate.air:
            return "craters" if rain[cell.key] < DRY else "barren"
        return _cover(climate, house, temperature, damp, low=depth >= LOWLANDS)

    return {key: TERRAINS[terrain(cell)] for key, cell in cells.items()}


def water_percent(terrains: Iterable[Terrain]) -> int:
    return nearest(Fraction(100 * sum(each.water for each in terrains), len(globe.cells())))


def objections(terrains: Mapping[str, Terrain], climate: Climate) -> Iterator[Advice]:
    """Where paint has taken a map away from its planet."""
    share = water_percent(terrains.values())
    if abs(share - climate.water_percent) > WATER_SLACK_PERCENT:
        yield note("Surface water", f"The map is {share}% water, and the planet has {climate.water_percent}%.")
    if not climate.green and any(each.green for each in terrains.values()):
        lack = "air" if not climate.air else "native plants" if not climate.plants else "water"
        yield note("Life", f"The map shows plant life, and the planet has no {lack}.")


def _cover(climate: Climate, house: HouseRules, temperature: int | None, damp: int, *, low: bool) -> str:
    hot = temperature is not None and temperature >= house[TROPICS_AT]
    if not climate.green or temperature is None:
        return "desert" if hot and damp < WET else "barren"
    if not hot and temperature <= house[ICE_AT] + TUNDRA_BAND_C:
        return "tundra"
    if low and damp >= SODDEN:
        return "swamp"
    if damp >= WET:
        return "jungle" if hot else "forest"
    return "desert" if hot and damp < DRY else "grassland"


def _by_ruggedness(seed: str, land: list[str]) -> list[str]:
    """Height alone would put one peak in the middle of each continent, so a rougher field breaks it into ranges."""
    rough = {key: place for place, key in enumerate(_ranked(f"{seed}/ranges", smoothing=1))}
    score = {key: place + rough[key] for place, key in enumerate(land)}
    return sorted(land, key=score.__getitem__, reverse=True)


def _ranked(seed: str, *, smoothing: int) -> list[str]:
    return by_noise({key: cell.neighbors for key, cell in globe.cells().items()}, seed, smoothing)
