from collections.abc import Callable
from fractions import Fraction
from math import ceil, floor

from characters.health.rules.impairment import nearest
from core.rulebook.house import Basis, Group, Number, OneOf, Switch

ROUNDINGS: dict[str, Callable[[Fraction], int]] = {"up": ceil, "nearest": nearest, "down": floor}

INJURY_ROUNDS_UP = Switch(
    "injury_rounds_up",
    "Round the injury modifier up",
    "Each quarter of the damage capacity lost is −1. On, a part of a quarter counts; off, only whole quarters do.",
    True,
    Basis.UNCONFIRMED,
)
CONSCIOUSNESS = OneOf(
    "consciousness_check",
    "Consciousness checks",
    "When a hit that deals standard damage asks for one.",
    "every_hit",
    Basis.UNCONFIRMED,
    options={
        "every_hit": "On every such hit",
        "half": "Once half the capacity is lost",
        "three_quarters": "Once three quarters are lost",
    },
)
DEATH = OneOf(
    "death",
    "Death",
    "A character whose damage fills their capacity is dying and cannot act. This says when they die.",
    "gm_decides",
    Basis.DISPUTED,
    options={
        "gm_decides": "When the GM says so",
        "at_capacity": "At once",
        "above_capacity": "When damage passes the capacity",
    },
)
HIT_LOCATIONS = OneOf(
    "hit_locations",
    "Hit locations",
    "Off, a hit meets the torso's armor unless it was aimed. On, it is placed by dice and may leave an injury.",
    "off",
    Basis.OPTION,
    options={"off": "Off", "core": "The core book's table", "expanded": "The Companion's two steps"},
)
MULTIPLY_AFTER_ARMOR = Switch(
    "multiply_after_armor",
    "Armor before the location's multiplier",
    "On, only the damage that passes armor is multiplied. Off, armor is taken from the multiplied damage.",
    True,
    Basis.UNCONFIRMED,
)
MULTIPLIER_ROUNDING = OneOf(
    "multiplier_rounding",
    "Rounding of multiplied damage",
    "What becomes of a fraction that a location's multiplier leaves.",
    "up",
    Basis.UNCONFIRMED,
    options={"up": "Up", "nearest": "To the nearest", "down": "Down"},
)
TACTICAL_ROUNDING = OneOf(
    "tactical_rounding",
    "Rounding of damage to tactical armor",
    "What passes the BAR of a suit or a machine is divided by that BAR, to give the armor points lost.",
    "down",
    Basis.UNCONFIRMED,
    options={"up": "Up", "nearest": "To the nearest", "down": "Down"},
)
LIMBS_REPLACE_INJURY = Switch(
    "limbs_replace_injury",
    "Limb penalties replace the injury modifier",
    "With the core book's table only. The modifier still counts for consciousness, knockdown and first aid.",
    True,
    Basis.UNCONFIRMED,
)
USELESS_LIMB = Number(
    "useless_limb",
    "Penalty for a useless limb",
    "On a check that needs a severed or shattered limb, should the GM allow it at all.",
    10,
    Basis.UNCONFIRMED,
    low=0,
    high=30,
)
WOUNDS_LOWER_CAPACITY = Switch(
    "wounds_lower_capacity",
    "A punctured lung lowers capacities",
    "It lowers BOD and WIL. On, the damage and fatigue capacities fall with them, which few survive.",
    False,
    Basis.UNCONFIRMED,
)
SURGERY_DEADLINE = Switch(
    "surgery_deadline",
    "Untreated wounds become permanent",
    "Surgery must come within as many days as the wound dealt damage.",
    True,
    Basis.OPTION,
)
REROLL_EDGE = Number(
    "reroll_edge", "Edge for a reroll", "The Edge that one reroll burns.", 1, Basis.UNCONFIRMED, low=1, high=5
)
EDGE_XP = Number(
    "edge_xp",
    "XP to buy back Edge",
    "The price of each burned point, for those who will not wait for it to return.",
    20,
    Basis.UNCONFIRMED,
    low=0,
    high=1000,
)

EDGE_SAVES = Switch(
    "edge_saves",
    "Edge saves",
    "After a bad result, an EDG check may soften it. It burns no Edge, and a fumble doubles the harm.",
    True,
    Basis.OPTION,
)

WOUNDS = Group(
    "Wounds",
    (
        INJURY_ROUNDS_UP,
        CONSCIOUSNESS,
        DEATH,
        HIT_LOCATIONS,
        MULTIPLY_AFTER_ARMOR,
        MULTIPLIER_ROUNDING,
        TACTICAL_ROUNDING,
        LIMBS_REPLACE_INJURY,
        USELESS_LIMB,
        WOUNDS_LOWER_CAPACITY,
        SURGERY_DEADLINE,
    ),
)
EDGE = Group("Edge", (EDGE_SAVES, REROLL_EDGE, EDGE_XP))
