from core.rulebook.house import Basis, Group, Number, Switch

CARE_RATE = Number(
    "care_rate",
    "Healing under care",
    "Points of damage a day. Care never heals less than rest alone would.",
    1,
    Basis.UNCONFIRMED,
    low=1,
    high=20,
)
INFECTION = Switch(
    "infection",
    "Infection",
    "Each day that wounds go without first aid, surgery or care asks for a BOD check, less the damage.",
    False,
    Basis.OPTION,
)
INFECTION_PENALTY = Number(
    "infection_penalty",
    "Penalty for an infection",
    "It is like the flu, and comes off every check.",
    1,
    Basis.UNCONFIRMED,
    low=0,
    high=10,
)
INFECTION_DAYS = Number(
    "infection_days", "Days of an infection", "How long it lasts.", 7, Basis.UNCONFIRMED, low=1, high=100
)

CARE = Group("Healing", (CARE_RATE, INFECTION, INFECTION_PENALTY, INFECTION_DAYS))
