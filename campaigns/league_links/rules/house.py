from enum import StrEnum

from core.rulebook.house import Basis, Group, SomeOf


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
LEAGUE_BATTLES = Group("Clan league: after a battle", (CRIPPLED_BY,))
