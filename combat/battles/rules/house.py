from core.rulebook.house import Basis, Group, Number, Switch

INITIATIVE_DICE = Number(
    "battle_initiative_dice",
    "Dice for a battle's initiative",
    "How many D6 each side rolls, once, at the start. A tie is rolled again.",
    2,
    Basis.UNCONFIRMED,
    low=1,
    high=3,
)
FALL_TONS = Number(
    "fall_tons_per_point",
    "Tons for each point of a fall",
    "A 'Mech that falls takes its tonnage divided by this, rounded up, in one location and whatever its thickness.",
    10,
    Basis.UNCONFIRMED,
    low=1,
    high=100,
)
STANDING_COST = Number(
    "standing_up_cost",
    "Movement for standing up",
    "What each try takes off the hexes that a 'Mech may move in that phase.",
    2,
    Basis.UNCONFIRMED,
    low=0,
    high=10,
)
SHAKEN_TURNS = Number(
    "shaken_turns",
    "Turns that a squad stays shaken",
    "Whole turns after the one in which it was hit.",
    1,
    Basis.UNCONFIRMED,
    low=0,
    high=99,
)
DAMAGE_TRANSFERS = Switch(
    "battle_damage_transfers",
    "Damage passes inwards",
    "On, what a limb, turret or track cannot take goes on to the torso or the body. Off, it is lost.",
    True,
    Basis.UNCONFIRMED,
)
PILOTS_BLEED = Switch(
    "pilots_bleed",
    "Pilots bleed during a battle",
    "On, a bleeding pilot takes that damage as each turn ends, as in personal combat. Off, it waits until afterwards.",
    False,
    Basis.OPTION,
)
PILOTS_WAKE = Switch(
    "pilots_wake",
    "Pilots can come round during a battle",
    "On, a pilot who was knocked out in an earlier phase makes a consciousness check as each turn ends, "
    "unless dying or exhausted. Off, they wait for treatment.",
    True,
    Basis.UNCONFIRMED,
)

BATTLES = Group(
    "'Mech battles",
    (INITIATIVE_DICE, FALL_TONS, STANDING_COST, SHAKEN_TURNS, DAMAGE_TRANSFERS, PILOTS_BLEED, PILOTS_WAKE),
)
