from core.rulebook.house import Basis, Group, OneOf, Switch

CLUSTERS = OneOf(
    "mech_clusters",
    "Missiles, pellets and bursts",
    "The three-dice rules do not say how the cluster table meets the white die. Either way, one location is hit.",
    "table",
    Basis.UNCONFIRMED,
    {
        "table": "Roll on the cluster table, then apply the white die",
        "average": "Read the table's 7, then apply the white die",
        "whole": "Apply the white die to the whole salvo",
    },
)
JAMS = Switch(
    "mech_jams",
    "Rapid fire can jam",
    "The white and blue dice stand for the board game's 2D6: a 2 jams a gun that fires two or three shots, "
    "up to 3 at four or five, and up to 4 at six.",
    True,
    Basis.UNCONFIRMED,
)
SHAKEN_AND_HURT = Switch(
    "mech_shaken_damage",
    "A squad that is shaken also takes the damage",
    "The red die's 5 and 6 shake a squad. The rules do not say whether the white die still counts.",
    True,
    Basis.UNCONFIRMED,
)

GUNNERY = Group("'Mech attacks", (CLUSTERS, JAMS, SHAKEN_AND_HURT))
