"""Single figures that the primer leaves to the full rulebook. The defaults are our own."""

from combat.battlelords.basics.rules.house import BATTLELORDS
from core.rulebook.house import Basis, Group, Number

BURST_PERCENT = Number(
    "battlelords_burst_percent",
    "Burst penalty, %",
    "As a percentage of the weapon type's penalty for automatic fire. The primer's fraction is unreadable.",
    50,
    Basis.UNCONFIRMED,
    0,
    100,
)
VOID_CHANCE = Number(
    "battlelords_void_chance",
    "Chance that a shot voids a matrix, %",
    "When it hits someone who is generating one. A blow always does. The primer gives no figure.",
    50,
    Basis.UNCONFIRMED,
    0,
    100,
)
UNARMED_DIE = Number(
    "battlelords_unarmed_die",
    "Sides of the unarmed damage die",
    "A bare-handed blow rolls one. The primer gives no figure.",
    4,
    Basis.UNCONFIRMED,
    1,
    20,
)
DEATH_BELOW_ZERO = Number(
    "battlelords_death_below_zero",
    "Death of a Battlelords fighter",
    "A fighter dies once real damage leaves it this many Body Points below zero. The primer gives no figure.",
    10,
    Basis.UNCONFIRMED,
    0,
    1000,
)
BRI_ADDICTION = Number(
    "battlelords_bri_addiction",
    "Addiction to BRIs",
    "The percent chance for each BRI that follows another injection within 30 hours. The primer gives no figure.",
    5,
    Basis.UNCONFIRMED,
    0,
    100,
)

HOUSE_VALUES = Group(
    "Battlelords", (BURST_PERCENT, VOID_CHANCE, UNARMED_DIE, DEATH_BELOW_ZERO, BRI_ADDICTION), needs=BATTLELORDS
)
