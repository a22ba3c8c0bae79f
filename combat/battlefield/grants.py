"""The painting that a BattleCard lets its player do. A GM needs no card."""

from dataclasses import dataclass

from combat.battlefield.rules.terrain import FORTRESS, TERRAINS, Terrain
from combat.cards.models import DealtCard
from combat.cards.rules.faces import Does
from combat.cards.table import Table

LANDFORMS = ("open", "low_obstacles", "light_woods", "heavy_woods", "water", "rock")
BRUSHES: dict[str, list[Terrain]] = {
    Does.NATURAL_FORTRESS: [FORTRESS],
    Does.UNSTABLE_GEOLOGY: [TERRAINS[key] for key in LANDFORMS],
}


@dataclass(frozen=True, slots=True)
class Grant:
    dealt: DealtCard
    brushes: list[Terrain]


def grants(table: Table) -> list[Grant]:
    """Those of the viewer's sides. Each stroke is one change to the terrain."""
    unspent = (play.dealt for play in table.plays if play.dealt.strokes and table.holds(play.dealt.side))
    return [Grant(dealt, BRUSHES[dealt.card.effect]) for dealt in unspent if dealt.card.effect in BRUSHES]
