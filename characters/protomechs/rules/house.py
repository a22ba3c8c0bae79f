from core.rulebook.house import Basis, Group, Number, OneOf, Switch

WEAPON_AP = Number(
    "protomech_weapon_ap",
    "AP of a ProtoMech's weapons",
    "For one that is given by its Total Warfare damage alone. The core book has the conversion.",
    10,
    Basis.UNCONFIRMED,
    low=0,
    high=20,
)
BD_PER_POINT = Number(
    "protomech_bd_per_point",
    "BD for each point of Total Warfare damage",
    "For the same weapons.",
    6,
    Basis.UNCONFIRMED,
    low=1,
    high=20,
)
HUMAN_LEAP_CM = Number(
    "human_leap_cm",
    "A person's leap, in centimetres",
    "A ProtoMech leaps three times as far. The core book has the distance.",
    200,
    Basis.UNCONFIRMED,
    low=0,
    high=1000,
)
ACROBATIC_LEAP_CM = Number(
    "acrobatic_leap_cm",
    "What each level of Acrobatics adds to a leap, in centimetres",
    "This is tripled too.",
    25,
    Basis.UNCONFIRMED,
    low=0,
    high=200,
)
CLIMBS_IN_METRES = Switch(
    "protomech_climbs_in_metres",
    "ProtoMechs climb by the metre",
    "A quarter of the walk in metres, plus a metre for each level of Climbing. Otherwise each point is an MP of 15 m.",
    False,
    Basis.OPTION,
)
BOARDING = OneOf(
    "protomech_boarding",
    "Getting into or out of a ProtoMech",
    "The action that it takes, once initiative is rolled.",
    "Complex",
    Basis.UNCONFIRMED,
    options={"Simple": "Simple", "Complex": "Complex"},
)

PROTOMECHS = Group(
    "ProtoMechs", (WEAPON_AP, BD_PER_POINT, HUMAN_LEAP_CM, ACROBATIC_LEAP_CM, CLIMBS_IN_METRES, BOARDING)
)
