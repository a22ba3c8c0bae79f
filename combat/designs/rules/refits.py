"""Changes to a blueprint, each giving a new one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from combat.designs.rules import frames
from combat.designs.rules.blueprint import Blueprint, Fitting, Kind, Role, Section
from combat.designs.rules.equipment import bin_of, fitting_named
from combat.designs.rules.parts import parts
from combat.designs.rules.validation import require_tonnage
from combat.designs.rules.weapons import MachineWeapon
from core.errors import Invalid


@dataclass(frozen=True, slots=True)
class Batch:
    """Fittings that are alike in every way, known by the key of the first."""

    part: str
    fitting: Fitting
    count: int


def batches(blueprint: Blueprint) -> list[Batch]:
    keys: dict[Fitting, list[str]] = {}
    for part in parts(blueprint):
        if part.fitting:
            keys.setdefault(part.fitting, []).append(part.key)
    found = [Batch(alike[0], fitting, len(alike)) for fitting, alike in keys.items()]
    return sorted(found, key=lambda batch: list(Role).index(batch.fitting.role))


def typed_weapons(blueprint: Blueprint) -> list[MachineWeapon]:
    return list(dict.fromkeys(each.weapon for each in blueprint.fittings if each.weapon and not each.weapon.key))


def reshaped(
    blueprint: Blueprint, figures: Mapping[str, Any], armor: Mapping[Section, int], *, most_armor: bool = False
) -> Blueprint:
    """What a new layout has no place for moves to its main section, and a new kind starts with full armor."""
    new = replace(blueprint, **figures)
    require_tonnage(new.layout, new.tons)
    sections, main = frames.sections_of(new.layout), frames.main_section(new.layout)
    start = frames.most_armor(new.layout, new.tons) if most_armor or new.kind is not blueprint.kind else new.armor
    points = {section: start.get(section, 0) for section in sections} | dict(armor)
    if most_armor and new.kind is Kind.VEHICLE and Section.TURRET in blueprint.armor and Section.TURRET not in armor:
        # Full armor neither adds a turret nor takes one away.
        has_turret = bool(blueprint.armor[Section.TURRET])
        points[Section.TURRET] = frames.turret_points(new.tons) if has_turret else 0
    room = [section for section in sections if new.kind is Kind.MECH or points[section]]
    fittings = tuple(each if each.section in room else replace(each, section=main) for each in new.fittings)
    return replace(new, armor=points, fittings=fittings)


def fitted(
    blueprint: Blueprint,
    name: str,
    section: Section | None = None,
    count: int = 1,
    *,
    rear: bool = False,
    ammunition: int | None = None,
    typed: Sequence[MachineWeapon] = (),
) -> Blueprint:
    """A weapon with nothing to fire brings a ton of ammunition, unless `ammunition` says how many."""
    section = section or frames.main_section(blueprint.layout)
    fitting = fitting_named(name, section, rear=rear, typed=typed or typed_weapons(blueprint))
    added, weapon = [fitting] * count, fitting.weapon
    if fitting.role is Role.WEAPON and weapon and weapon.shots_per_ton:
        fed = any(each.role is Role.AMMUNITION and each.weapon == weapon for each in blueprint.fittings)
        added += [bin_of(weapon, section)] * (int(not fed) if ammunition is None else ammunition)
    return replace(blueprint, fittings=(*blueprint.fittings, *added))


def all_fitted(blueprint: Blueprint, items: Sequence[Mapping[str, Any]], typed: Sequence[MachineWeapon]) -> Blueprint:
    """Bins go in first, so that a weapon whose ammunition is listed brings none of its own."""
    main = frames.main_section(blueprint.layout)
    for item in sorted(items, key=lambda item: not fitting_named(item["name"], main, typed=typed).shots):
        blueprint = fitted(blueprint, **item, typed=typed)
    return blueprint


def batch_at(blueprint: Blueprint, part: str) -> Batch:
    fitting = next((each.fitting for each in parts(blueprint) if each.key == part), None)
    if fitting is None:
        raise Invalid(f"{blueprint.name} has no such item.", field="part")
    return Batch(part, fitting, blueprint.fittings.count(fitting))


def refitted(blueprint: Blueprint, batch: Batch, count: int, **changes: Any) -> Blueprint:
    place = blueprint.fittings.index(batch.fitting)
    others = [each for each in blueprint.fittings if each != batch.fitting]
    return replace(blueprint, fittings=(*others[:place], *[replace(batch.fitting, **changes)] * count, *others[place:]))


def identified(blueprint: Blueprint, name: str, like: Fitting) -> Blueprint:
    """The item keeps its name, so the damage that machines have taken to it stays with it."""
    known: dict[str, Any] = {"role": like.role, "weapon": like.weapon, "shots": like.shots}
    fittings = (replace(each, **known) if each.name == name else each for each in blueprint.fittings)
    return replace(blueprint, fittings=tuple(fittings))
