"""A planet's map as one viewer may see it: the generated terrain, under what the GM has added."""

from collections import Counter
from dataclasses import dataclass

from campaigns.maps.models import MapCell, MapSeed, Pin
from campaigns.maps.rules import globe, terrain
from campaigns.maps.rules.legend import TERRAINS, Terrain
from campaigns.maps.rules.terrain import Climate
from campaigns.maps.selectors import visible_pins
from campaigns.worlds.models import Planet
from campaigns.worlds.rules.kinds import Life
from campaigns.worlds.rules.surface import Surface
from core.access.check import Viewer
from core.advice import Advice
from core.errors import Conflict
from core.places.rules import Pressure
from core.spelling import number


@dataclass(frozen=True, slots=True)
class Area:
    """One cell of one planet."""

    cell: globe.Cell
    generated: Terrain
    paint: Terrain | None
    label: str
    temperature_c: int | None
    pins: tuple[Pin, ...]

    @property
    def terrain(self) -> Terrain:
        return self.paint or self.generated

    @property
    def latitude(self) -> str:
        return f"{abs(self.cell.latitude)}°{'N' if self.cell.latitude > 0 else 'S'}"

    @property
    def temperature(self) -> str:
        return "" if self.temperature_c is None else f"{number(self.temperature_c)} °C"

    def __str__(self) -> str:
        pins = [f"{pin.kind_row.name}: {pin}{' (secret)' if pin.secret else ''}" for pin in self.pins]
        parts = [self.cell.key, self.label, self.terrain.name, self.latitude, self.temperature, *pins]
        return ", ".join(filter(None, parts))


@dataclass(frozen=True, slots=True)
class Atlas:
    planet: Planet
    seed: str
    climate: Climate
    areas: dict[str, Area]
    pins: tuple[Pin, ...]

    @property
    def in_order(self) -> list[Area]:
        return list(self.areas.values())

    @property
    def terrains(self) -> dict[str, Terrain]:
        return {key: area.terrain for key, area in self.areas.items()}

    @property
    def water_percent(self) -> int:
        return terrain.water_percent(self.terrains.values())

    @property
    def advice(self) -> list[Advice]:
        return list(terrain.objections(self.terrains, self.climate))

    @property
    def painted(self) -> int:
        return sum(area.paint is not None for area in self.areas.values())

    @property
    def legend(self) -> list[tuple[Terrain, int]]:
        """The terrains on this map, with how many cells each has."""
        counts = Counter(self.terrains.values())
        return [(each, counts[each]) for each in TERRAINS if counts[each]]


def require_map(planet: Planet) -> Surface:
    """Gives its surface as the players know it. All see the same terrain, so a secret feature raises no volcanoes."""
    ground = planet.world.for_players(feature_known=planet.feature_known).surface
    if not (ground and planet.has_map):
        raise Conflict(f"{planet} has no map: that takes a solid planet whose surface is detailed.")
    return ground


def _climate(ground: Surface) -> Climate:
    return Climate(
        ground.temperature_c,
        ground.water_percent,
        air=ground.pressure is not Pressure.VACUUM,
        plants=ground.life not in (Life.NONE, Life.MICROBES),
        volcanic=ground.feature.key == "volcanic",
    )


def first_seed(planet: Planet) -> str:
    """A seed that repeats a system repeats its maps too."""
    return f"{planet.seed}-{planet.slot}"


def atlas_of(viewer: Viewer, planet: Planet, *, secrets: bool = True) -> Atlas:
    """Without `secrets`, a GM gets it as the players would."""
    climate = _climate(require_map(planet))
    seed = MapSeed.objects.filter(planet=planet).values_list("seed", flat=True).first() or first_seed(planet)
    marks = {row.cell: row for row in MapCell.objects.filter(planet=planet)}
    pins = tuple(pin for pin in visible_pins(viewer).filter(planet=planet) if secrets or not pin.secret)
    generated = terrain.generate(seed, climate, planet.system.campaign.house)
    areas, unmarked = {}, MapCell()
    for key, cell in globe.cells().items():
        mark = marks.get(key, unmarked)
        paint = TERRAINS[mark.terrain] if mark.terrain else None
        here = tuple(pin for pin in pins if pin.cell == key)
        areas[key] = Area(cell, generated[key], paint, mark.label, climate.temperature_of(cell), here)
    return Atlas(planet, seed, climate, areas, pins)
