"""A design as the Vehicle trait sees it."""

from characters.assets.rules.book import MACHINES, MachineType, Weight
from characters.assets.rules.vehicles import Machine
from combat.designs.rules.blueprint import Kind

TYPES = {Kind.MECH: "battlemech", Kind.VEHICLE: "combat-vehicle"}
HEAVIEST = {19: Weight.ULTRALIGHT, 39: Weight.LIGHT, 59: Weight.MEDIUM, 79: Weight.HEAVY, 100: Weight.ASSAULT}


def vehicle_class(kind: Kind, tons: int) -> tuple[MachineType, Weight] | None:
    """A squad is nobody's vehicle."""
    if kind not in TYPES:
        return None
    return MACHINES[TYPES[kind]], next((name for most, name in HEAVIEST.items() if tons <= most), Weight.SUPERHEAVY)


def answers_to(vehicle: Machine, kind: Kind, tons: int, *, clan: bool) -> bool:
    """An IndustrialMech is built as any other 'Mech."""
    key = TYPES[Kind.MECH] if vehicle.type.key == "industrialmech" else vehicle.type.key
    return (MACHINES[key], vehicle.weight) == vehicle_class(kind, tons) and clan == vehicle.clan_tech
