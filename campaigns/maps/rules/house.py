from core.rulebook.house import Basis, Group, Number

ICE_AT = Number(
    "map_ice_at",
    "Ice on a planet's map",
    "The Companion has no rule for terrain. Land and sea are frozen all year at this many °C, and below.",
    0,
    Basis.UNCONFIRMED,
    low=-50,
    high=10,
)
TROPICS_AT = Number(
    "map_tropics_at",
    "Jungle and desert on a planet's map",
    "From this many °C, wet land is jungle and dry land is desert.",
    22,
    Basis.UNCONFIRMED,
    low=11,
    high=60,
)

MAPS = Group("Planet maps", (ICE_AT, TROPICS_AT))
