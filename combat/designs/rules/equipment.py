"""Turning the name of an item into a fitting."""

from collections.abc import Iterator, Sequence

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


def fitting_named(name: str, section: Section, *, rear: bool = False, typed: Sequence[MachineWeapon] = ()) -> Fitting:
    """What no list holds is kept as unknown. `typed` are weapons whose figures a GM gave."""

    def weapon_named(words: str) -> MachineWeapon | None:
        return next((each for each in typed if fold(each.name) == fold(words)), None) or MACHINE_WEAPONS.get(words)

    if weapon := weapon_named(name):
        return Fitting(weapon.name, Role.WEAPON, section, weapon, rear)
    head, _, last = name.rpartition(" ")
    if last.lower() in ("ammunition", "ammo") and (weapon := weapon_named(head)) and weapon.shots_per_ton:
        return bin_of(weapon, section)
    known = next((each for each in EQUIPMENT if fold(each) == fold(name)), None)
    return Fitting(known, EQUIPMENT[known], section) if known else Fitting(name, Role.UNKNOWN, section, rear=rear)


def item_names(typed: Sequence[MachineWeapon] = ()) -> Iterator[str]:
    weapons = (*typed, *MACHINE_WEAPONS)
    yield from (weapon.name for weapon in weapons)
    yield from EQUIPMENT
    yield from (weapon.name + AMMUNITION for weapon in weapons if weapon.shots_per_ton)
