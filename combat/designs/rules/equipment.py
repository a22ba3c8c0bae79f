"""Turning the name of an item into a fitting."""

from collections.abc import Iterator

from combat.designs.rules.blueprint import Fitting, Role, Section
from combat.designs.rules.weapons import MACHINE_WEAPONS, MachineWeapon
from core.rulebook.names import fold

AMMUNITION = " ammunition"
EQUIPMENT = {
    "Heat sink": Role.HEAT_SINK,
    "Jump jet": Role.JUMP_JET,
    **dict.fromkeys(
        ("Active probe", "Artemis IV", "C3 link", "CASE", "ECM suite", "MASC", "Searchlight", "TAG"), Role.EQUIPMENT
    ),
}


def bin_of(weapon: MachineWeapon, section: Section) -> Fitting:
    """One ton of its ammunition."""
    return Fitting(weapon.name + AMMUNITION, Role.AMMUNITION, section, weapon, shots=weapon.shots_per_ton)


def fitting_named(name: str, section: Section, *, rear: bool = False) -> Fitting:
    """What no list holds is kept as unknown."""
    if weapon := MACHINE_WEAPONS.get(name):
        return Fitting(weapon.name, Role.WEAPON, section, weapon, rear)
    head, _, last = name.rpartition(" ")
    if last.lower() in ("ammunition", "ammo") and (weapon := MACHINE_WEAPONS.get(head)) and weapon.shots_per_ton:
        return bin_of(weapon, section)
    known = next((each for each in EQUIPMENT if fold(each) == fold(name)), None)
    return Fitting(known, EQUIPMENT[known], section) if known else Fitting(name, Role.UNKNOWN, section, rear=rear)


def item_names() -> Iterator[str]:
    yield from (weapon.name for weapon in MACHINE_WEAPONS)
    yield from EQUIPMENT
    yield from (weapon.name + AMMUNITION for weapon in MACHINE_WEAPONS if weapon.shots_per_ton)
