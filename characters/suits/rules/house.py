from core.rulebook.house import Basis, Group, Number, OneOf, Switch

CRITICALS = Switch(
    "suit_criticals",
    "Critical hits on battle armor",
    "A hit that costs a suit armor points may also break what is in its slots. Best for a squad a side or fewer.",
    True,
    Basis.OPTION,
)
REAR_SLOTS = OneOf(
    "suit_rear_slots",
    "Hits on a suit's back",
    "When a hit on the torso goes to the rear slots. At the scale of Total Warfare, a suit has no facing.",
    "angle",
    Basis.OPTION,
    options={"angle": "When it comes from behind", "die": "On a 6 on 1D6"},
)
EXPOSURE = Number(
    "suit_exposure",
    "Damage from exposure",
    "In each end phase, once a suit no longer keeps out vacuum, water or poisoned air.",
    1,
    Basis.UNCONFIRMED,
    low=0,
    high=100,
)

BATTLE_ARMOR = Group("Battle armor", (CRITICALS, REAR_SLOTS, EXPOSURE))
