from combat.encounters.rules import HIGHEST_ACTS_FIRST
from core.rulebook.house import Basis, Group, Number, Switch

STUN_STOPS_ACTIONS = Switch(
    "stun_stops_actions",
    "Stun stops other actions",
    "On, a stunned character must spend a Simple action shaking it off before anything else. "
    "The GM can always go on regardless.",
    True,
    Basis.UNCONFIRMED,
)
SPRINT_FATIGUE = Number(
    "sprint_fatigue",
    "Fatigue for sprinting",
    "For each turn of it. The Fit trait halves the running total.",
    1,
    Basis.UNCONFIRMED,
    low=0,
    high=5,
)

CONTINUOUS_SHARE = Number(
    "continuous_share",
    "Continuous damage, in percent",
    "The share of a weapon's base damage, rounded up, that it deals again in each end phase. "
    "A Complex action puts it out.",
    50,
    Basis.UNCONFIRMED,
    low=0,
    high=100,
)
MOUNTING_IS_COMPLEX = Switch(
    "mounting_is_complex",
    "Mounting is a Complex action",
    "Off, getting on or off a mount takes a Simple action.",
    False,
    Basis.UNCONFIRMED,
)

COMBAT = Group("Combat", (HIGHEST_ACTS_FIRST, STUN_STOPS_ACTIONS, SPRINT_FATIGUE, MOUNTING_IS_COMPLEX))
