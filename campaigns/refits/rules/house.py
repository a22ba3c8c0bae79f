from core.rulebook.house import Basis, Group, Number, Switch

FLAT_CUSTOM_REPAIRS = Switch(
    "flat_custom_repairs",
    "Customized units cost the same in any Condition",
    "The league's table gives one price for repairing a customized unit, by which a wreck can be cheaper than a stock"
    " one. While this is off, that price takes the place of tonnage in the price of each Condition.",
    False,
    Basis.DISPUTED,
)
PROTOMECH_PILOT_HIT = Number(
    "protomech_pilot_hit",
    "Healing a ProtoMech pilot's hit",
    "In Warchest points. The league prices this only for other crews.",
    10,
    Basis.UNCONFIRMED,
    low=0,
    high=100,
)

REFITS = Group("Repairs in the Clan league", (FLAT_CUSTOM_REPAIRS, PROTOMECH_PILOT_HIT))
