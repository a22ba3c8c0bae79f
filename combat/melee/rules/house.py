from core.rulebook.house import Basis, Group, Number, Switch

FLURRIES = Switch(
    "flurries",
    "Flurries",
    "A melee attack may be fought as a flurry: each side rolls once for each point of RFL, and the best rolls add up.",
    True,
    Basis.OPTION,
)
SPECIAL_MANEUVERS = Switch(
    "melee_maneuvers",
    "Melee maneuvers",
    "Charges, stances, trips, throws, shields, two weapons and mounts.",
    True,
    Basis.OPTION,
)
DEFENDING = Number(
    "melee_defence_modifier",
    "Modifier for defending in melee",
    "The Companion's shield example gives the defender −1, and its flurry examples give nothing.",
    0,
    Basis.DISPUTED,
    low=-3,
    high=0,
)

MELEE = Group("Melee", (FLURRIES, SPECIAL_MANEUVERS, DEFENDING))
