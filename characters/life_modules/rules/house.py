from core.rulebook.house import Basis, Group, Number, OneOf, Switch

FIELD_COST = Number(
    "field_cost",
    "Price of a field, for each skill",
    "A field at school puts 30 XP on each of its skills. One source charges 24 for that, and another 30.",
    24,
    Basis.DISPUTED,
    low=0,
    high=60,
)
LIFE_EVENTS = OneOf(
    "life_events",
    "Life events",
    "A roll after each life module, or one for a character built with points, gives or takes XP outside the budget.",
    "optional",
    Basis.OPTION,
    options={"optional": "If the player likes", "required": "For everyone", "off": "Not used"},
)
EVENT_MODIFIERS = Switch(
    "life_event_modifiers",
    "Modifiers on life events",
    "Privilege and military life improve the roll. Hardship, a long career and a large budget worsen it.",
    True,
    Basis.OPTION,
)

LIFE_MODULES = Group("Life modules", (FIELD_COST, LIFE_EVENTS, EVENT_MODIFIERS))
