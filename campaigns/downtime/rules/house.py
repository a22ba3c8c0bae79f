from core.rulebook.house import Basis, Group, Number

EDGE_RETURN = Number(
    "edge_return",
    "Edge that returns each month",
    "Burned points that come back on the first of the month. With 0, only XP or the GM gives Edge back.",
    1,
    Basis.UNCONFIRMED,
    low=0,
    high=20,
)
WORK_FOR_REST = Number(
    "work_for_rest",
    "Days of work that heal like one of rest",
    "For someone who trains, teaches or tends a patient while wounded. With 1, work does not slow healing.",
    2,
    Basis.UNCONFIRMED,
    low=1,
    high=30,
)

DOWNTIME = Group("Downtime", (EDGE_RETURN, WORK_FOR_REST))
