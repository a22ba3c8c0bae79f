"""A blueprint as the columns of a `Design`, and back."""

from dataclasses import asdict
from typing import Any

from combat.designs.rules.blueprint import Blueprint, Fitting, Role, Section
from combat.designs.rules.weapons import MACHINE_WEAPONS, Family, MachineWeapon, Mode
from core import limits
from core.records import named

PLAIN = (
    *("chassis", "model", "tons", "walk", "jump", "heat_sinks", "double_sinks", "squad_armor", "clan", "omni"),
    *("left_actuators", "right_actuators"),
)


def columns(blueprint: Blueprint) -> dict[str, Any]:
    return {
        **named(blueprint.name[: limits.NAME_LENGTH]),
        **{name: getattr(blueprint, name) for name in PLAIN},
        "layout": blueprint.layout.value,
        "size": blueprint.size.value if blueprint.size else "",
        "flagged": bool(blueprint.unknown),
        "armor": {section.value: points for section, points in blueprint.armor.items()},
        "fittings": [_packed(fitting) for fitting in blueprint.fittings],
    }


def unpacked(stored: dict[str, Any]) -> Fitting:
    return Fitting(
        stored["name"],
        Role(stored["role"]),
        Section(stored["section"]),
        _weapon(stored.get("weapon")),
        stored.get("rear", False),
        stored.get("shots", 0),
    )


def _packed(fitting: Fitting) -> dict[str, Any]:
    weapon = fitting.weapon and (fitting.weapon.key or _typed_figures(fitting.weapon))
    optional = {"weapon": weapon, "rear": fitting.rear, "shots": fitting.shots}
    always = {"name": fitting.name, "role": fitting.role.value, "section": fitting.section.value}
    return always | {name: value for name, value in optional.items() if value}


def _typed_figures(weapon: MachineWeapon) -> dict[str, Any]:
    return {name: value for name, value in asdict(weapon).items() if name != "tons"}


def _weapon(stored: str | dict[str, Any] | None) -> MachineWeapon | None:
    if isinstance(stored, dict):
        kinds: dict[str, Any] = {"family": Family(stored["family"]), "mode": Mode(stored["mode"])}
        return MachineWeapon(**stored | kinds)
    return MACHINE_WEAPONS[stored] if stored else None
