from enum import StrEnum

from core.rulebook.house import Basis, Group, Number, SomeOf


class Sign(StrEnum):
    """What can show that a unit is crippled."""

    SIDE_TORSO = "side_torso"
    ENGINE = "engine"
    SENSORS = "sensors"
    STRUCTURE = "structure"
    IMMOBILE = "immobile"
    DISARMED = "disarmed"
    STRIPPED = "stripped"


SIGNS = {
    Sign.SIDE_TORSO: "A side torso destroyed",
    Sign.ENGINE: "Two engine hits, or one and a gyro hit",
    Sign.SENSORS: "Sensors wrecked",
    Sign.STRUCTURE: "Structure damaged in three limbs or two torsos",
    Sign.IMMOBILE: "Unable to move",
    Sign.DISARMED: "Every weapon wrecked",
    Sign.STRIPPED: "A vehicle's location stripped of armor",
}
CRIPPLED_BY = SomeOf(
    "league_crippled_by",
    "What cripples a unit",
    "The league leaves this test to the board game. Any one of these suggests Condition 3 after a battle.",
    [sign.value for sign in Sign],
    Basis.UNCONFIRMED,
    {sign.value: text for sign, text in SIGNS.items()},
)
TONS_PER_CREWMAN = Number(
    "league_tons_per_crewman",
    "Tons of vehicle for each crewman",
    "The league prices each dead crewman, but gives no size for a crew. This suggests one when a crew is killed.",
    15,
    Basis.UNCONFIRMED,
    1,
    200,
)
LEAGUE_BATTLES = Group("Clan league: after a battle", (CRIPPLED_BY, TONS_PER_CREWMAN))
