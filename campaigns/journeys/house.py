from core.rulebook.house import Basis, Group, Number

RECHARGE_BETWEEN = Number(
    "recharge_between_hours",
    "Recharging on the way",
    "Hours at each star between the two ends of a journey, of which the campaign knows nothing.",
    180,
    Basis.UNCONFIRMED,
    low=0,
    high=2000,
)
LOCAL_DAYS = Number(
    "in_system_days",
    "A trip within one system",
    "Days between two worlds of the same star. The Companion gives only the time to a jump point.",
    7,
    Basis.UNCONFIRMED,
    low=1,
    high=365,
)
JUMP_FARE = Number(
    "jump_fare",
    "Fare for a jump",
    "C-bills a head for each jump, with the DropShip at both ends.",
    500,
    Basis.UNCONFIRMED,
    low=0,
    high=1_000_000,
)
LOCAL_FARE = Number(
    "in_system_fare",
    "Fare within one system",
    "C-bills a head between two worlds of the same star.",
    200,
    Basis.UNCONFIRMED,
    low=0,
    high=1_000_000,
)

JOURNEYS = Group("Journeys", (RECHARGE_BETWEEN, LOCAL_DAYS, JUMP_FARE, LOCAL_FARE))
