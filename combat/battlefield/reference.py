from combat.battlefield.rules.house import EXTRA_COSTS
from combat.battlefield.rules.terrain import TERRAINS, Drive
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled

TABLES = Tables(Topic.MECHS, __file__)

UNITS = {Drive.LEGS: "'Mechs", Drive.GROUND: "tracks and wheels", Drive.HOVER: "hovercraft", Drive.FOOT: "infantry"}


@TABLES.built(
    "battle-map-terrain",
    "Terrain on a battle map",
    "Terrain",
    "Extra to enter",
    "Screening",
    "Closed to",
    files=["terrains"],
    note=(
        "House values, but for the Natural Fortress, which only infantry and miniunits enter. "
        "Flyers ignore terrain, and hovercraft skim water."
    ),
)
def _terrain(house: HouseRules) -> Rows:
    for each in TERRAINS:
        extra = ruled(house, EXTRA_COSTS[each.key]) if each.key in EXTRA_COSTS else None
        yield each.name, extra, each.screen, ", ".join(name for drive, name in UNITS.items() if drive in each.closed_to)
