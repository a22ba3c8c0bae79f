from combat.battlefield.rules.terrain import TERRAINS
from core.rulebook.house import Basis, Group, Number, Switch

_EXTRA = {
    "low_obstacles": 1,
    "light_woods": 1,
    "heavy_woods": 2,
    "light_building": 1,
    "heavy_building": 2,
    "reinforced_building": 3,
    "natural_fortress": 1,
    "water": 1,
}
EXTRA_COSTS = {
    key: Number(
        f"battlefield_cost_{key}",
        f"{TERRAINS[key].name}: extra movement",
        "Added to the 1 that it costs to enter a hex. The three-dice rules give no such costs.",
        extra,
        Basis.UNCONFIRMED,
        low=0,
        high=9,
    )
    for key, extra in _EXTRA.items()
}
LINE_OF_SIGHT = Switch(
    "battlefield_sight",
    "Terrain blocks the line of sight",
    "The three-dice rules do not say what can be seen. With this on, a shot through blocking terrain gets a warning.",
    True,
    Basis.UNCONFIRMED,
)
BLOCKING_SCREEN = Number(
    "battlefield_screen",
    "Screening that blocks sight",
    "Each hex between two units counts 1 for light woods, 2 for heavy woods, and 3 for buildings and rock.",
    3,
    Basis.UNCONFIRMED,
    low=1,
    high=9,
)

BATTLEFIELD = Group("Battle maps", (LINE_OF_SIGHT, BLOCKING_SCREEN, *EXTRA_COSTS.values()))
