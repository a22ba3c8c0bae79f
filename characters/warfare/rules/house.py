from core.rulebook.house import Basis, Group, OneOf

SINGLE_SHOTS = OneOf(
    "infantry_formula",
    "Infantry damage of a weapon with no burst",
    "The Companion's formula counts it as Burst 1, but its own table was worked out with 0. A weapon in that "
    "table keeps its printed value either way.",
    "table",
    Basis.DISPUTED,
    options={"table": "Burst 0, as in the printed table", "written": "Burst 1, as the formula is written"},
)
LESSER_STEALTH = OneOf(
    "infantry_stealth",
    "Infantry stealth at ratings other than 6",
    "The Companion gives the to-hit modifiers of IR 6 and Camo 6. The rest are in the core book.",
    "scaled",
    Basis.UNCONFIRMED,
    options={"scaled": "In proportion to the rating, rounded down", "none": "None below 6, and those of 6 above"},
)

TOTAL_WARFARE = Group("Total Warfare", (SINGLE_SHOTS, LESSER_STEALTH))
