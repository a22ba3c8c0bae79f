from core.rulebook.house import Basis, Group, Number, OneOf, Switch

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
REROLL_EDGE = Number(
    "reroll_edge", "Edge for a reroll", "The Edge that one reroll burns.", 1, Basis.UNCONFIRMED, low=1, high=5
)
EDGE_XP = Number(
    "edge_xp",
    "XP to buy back Edge",
    "The price of each burned point. No rate of natural recovery is known, so the GM restores Edge by hand.",
    20,
    Basis.UNCONFIRMED,
    low=0,
    high=1000,
)

EDGE_SAVES = Switch(
    "edge_saves",
    "Edge saves",
    "After a bad result, a character may make an EDG check to soften it. It burns no Edge, and a fumble doubles the harm.",
    True,
    Basis.OPTION,
)

WOUNDS = Group("Wounds", (INJURY_ROUNDS_UP, CONSCIOUSNESS, DEATH))
EDGE = Group("Edge", (EDGE_SAVES, REROLL_EDGE, EDGE_XP))
