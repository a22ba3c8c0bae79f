"""Everything that a ProtoMech does, in an order in which none of it is refused."""

from tests.combat.personal.brawls import SURE

# The type, whether it has a target, and the rest.
PROTOMECH_TOUR = [
    ("board_protomech", False, {}),
    ("myomer_booster", False, {}),
    ("feralize", False, {}),
    ("protomech_lift", False, {"kg": 100}),
    ("protomech_lift", False, {"kg": 0}),
    ("shoot", True, {"dice": {"attack": 2}}),
    ("protomech_leap", True, {"metres": 2}),
    ("protomech_melee", True, {"dice": {"attack": 11, "defence": 2}, **SURE}),
    ("protomech_charge", True, {}),
    ("protomech_climb", False, {"altitude_m": 12, "dice": {"check": 11}, **SURE}),
    ("protomech_climb", False, {"altitude_m": 20, "dice": {"check": 2}}),
    ("leave_protomech", False, {}),
]
