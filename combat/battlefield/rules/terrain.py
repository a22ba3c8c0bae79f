"""What can lie in a hex. The rules give only cover, so what slows, bars or hides a unit is ours."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from combat.battlefield.rules.grid import Cell
from combat.battles.rules.turn import Cover
from combat.designs.rules.blueprint import Kind, Layout
from core.hexes import Tile
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

DATA = Path(__file__).parent.parent / "data"


class Drive(StrEnum):
    """How a unit gets about, as far as the ground cares."""

    LEGS = "legs"
    GROUND = "ground"
    HOVER = "hover"
    AIR = "air"
    FOOT = "foot"

    @classmethod
    def of(cls, layout: Layout) -> "Drive":
        special = {Layout.HOVER: cls.HOVER, Layout.VTOL: cls.AIR, Layout.SQUAD: cls.FOOT}
        return special.get(layout, cls.LEGS if layout.kind is Kind.MECH else cls.GROUND)


@dataclass(frozen=True, slots=True)
class Terrain(Tile):
    cover: Cover
    screen: int  # how much it hides what lies beyond it
    closed_to: frozenset[Drive]

    def bars(self, drive: Drive, *, small: bool = False) -> bool:
        """A `small` unit fits into a Natural Fortress, however it gets about."""
        return drive in self.closed_to and not (small and self is FORTRESS)

    def cover_for(self, drive: Drive) -> Cover:
        return Cover.OPEN if drive is Drive.AIR else self.cover


def _terrain(row: Row) -> Terrain:
    closed_to = frozenset(Drive(each) for each in row["closed_to"].split(";") if each)
    return Terrain(
        row["key"], row["name"], row["color"], row["glyph"], Cover(row["cover"]), row.integer("screen"), closed_to
    )


TERRAINS = Catalogue("terrain", read_table(DATA / "terrains.csv", _terrain))
OPEN, WATER, FORTRESS = TERRAINS["open"], TERRAINS["water"], TERRAINS["natural_fortress"]

Ground = Mapping[Cell, Terrain]
"""Every hex of a map."""
