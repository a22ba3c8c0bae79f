from combat.personal.rules.house import CONTINUOUS_SHARE
from core.rulebook.house import Basis, Group, Number, Switch

SNAP_SHOTS = Switch(
    "snap_shots",
    "Snap shots",
    "One Simple action fires several hurried shots at one target, each rolled at −3.",
    True,
    Basis.OPTION,
)
SUPPRESSION_BURSTS = Number(
    "suppression_bursts",
    "Bursts spent on suppression",
    "Suppression fire uses this many times the weapon's Burst rating, and attacks one target a round at most.",
    1,
    Basis.UNCONFIRMED,
    low=1,
    high=5,
)
SPLASH_REACH = Number(
    "splash_reach",
    "Reach of splash, in metres",
    "A hit by a splash weapon also strikes those this near the target. At 0 it strikes the target alone.",
    1,
    Basis.UNCONFIRMED,
    low=0,
    high=10,
)
SCATTER = Number(
    "scatter",
    "Scatter, in metres",
    "How far a blast lands from its mark on the sketch, for each point by which it missed. "
    "At 0 the GM places every miss.",
    1,
    Basis.UNCONFIRMED,
    low=0,
    high=10,
)
CAMOUFLAGE_SPOILS_AIM = Switch(
    "camouflage_spoils_aim",
    "Camouflage hinders shots",
    "A target's visual or infrared rating, whichever is higher, costs a shot 1, 1, 2 or 3 by range for every 6 "
    "points, rounded down. Off, it only makes the target harder to spot.",
    True,
    Basis.UNCONFIRMED,
)
SHOOTING = Group(
    "Shooting", (SNAP_SHOTS, SUPPRESSION_BURSTS, SPLASH_REACH, SCATTER, CONTINUOUS_SHARE, CAMOUFLAGE_SPOILS_AIM)
)
