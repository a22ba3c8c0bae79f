"""What can be on a map. The Companion leaves its map blank, so these are our own."""

from dataclasses import dataclass

from campaigns.maps.rules.globe import DATA
from core.hexes import Tile
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table


@dataclass(frozen=True, slots=True)
class Terrain(Tile):
    water: bool
    green: bool  # it needs air and plants


@dataclass(frozen=True, slots=True)
class PinKind:
    key: str
    name: str
    glyph: str


def _terrain(row: Row) -> Terrain:
    return Terrain(row["key"], row["name"], row["color"], row["glyph"], row.flag("water"), row.flag("green"))


TERRAINS = Catalogue("terrain", read_table(DATA / "terrains.csv", _terrain))
PIN_KINDS = Catalogue("kind of pin", read_table(DATA / "pins.csv", lambda row: PinKind(**row)))
