from core.rulebook.house import Basis, Group, Number

FRONTIER_MULTIPLE = Number(
    "frontier_multiple",
    "Frontier prices",
    "On a frontier world, goods of Availability C or rarer cost this many times their price, and sell for no more "
    "than elsewhere. The Companion gives no figure.",
    3,
    Basis.UNCONFIRMED,
    low=1,
    high=100,
)
USUAL_GRAVITY = Number(
    "usual_gravity_percent",
    "Gravity that needs no thought",
    "An encounter reminds the GM of gravity that is more than this many percent from 1 G.",
    10,
    Basis.UNCONFIRMED,
    low=0,
    high=100,
)
HOT_FROM = Number(
    "hot_world_c",
    "A hot world",
    "From this many °C at the equator, encounters give a reminder and gear needs service as in a desert.",
    40,
    Basis.UNCONFIRMED,
    low=20,
    high=200,
)
COLD_FROM = Number(
    "cold_world_c",
    "A cold world",
    "The same, at this many °C or below.",
    0,
    Basis.UNCONFIRMED,
    low=-100,
    high=19,
)

PLACES = Group("Being on a world", (FRONTIER_MULTIPLE, USUAL_GRAVITY, HOT_FROM, COLD_FROM))
