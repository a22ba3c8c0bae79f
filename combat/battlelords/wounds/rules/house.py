from core.rulebook.house import Basis, Group, Number

DEATH_BELOW_ZERO = Number(
    "battlelords_death_below_zero",
    "Death",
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

BATTLELORDS_WOUNDS = Group("Battlelords wounds", (DEATH_BELOW_ZERO, BRI_ADDICTION))
