"""The one check of a blueprint, whether it was typed or imported."""

from collections.abc import Iterator

from combat.designs.rules import frames
from combat.designs.rules.blueprint import Blueprint, Fitting, Kind, Layout, Role, Section
from combat.designs.rules.record import STRUCTURE
from core import limits
from core.advice import Advice, breach, note
from core.errors import Invalid
from core.spelling import listing

MOST_TONS, MOST_MP, MOST_SINKS, MOST_ARMOR, MOST_SHOTS, MOST_FITTINGS = 300, 50, 200, 999, 2000, 200
THICKEST_SQUAD = 3
BOUNDS = {
    "tons": ("Tonnage", MOST_TONS),
    "walk": ("Walking speed", MOST_MP),
    "jump": ("Jumping distance", MOST_MP),
    "heat_sinks": ("The number of heat sinks", MOST_SINKS),
    "squad_armor": ("A squad's armor", THICKEST_SQUAD),
}


def review(blueprint: Blueprint) -> list[Advice]:
    """Refuse what has no three-dice record, and advise on what only breaks the construction rules."""
    _require_figures(blueprint)
    _require_armor(blueprint)
    if len(blueprint.fittings) > MOST_FITTINGS:
        raise Invalid(f"A design holds at most {MOST_FITTINGS} items.", field="fittings")
    for fitting in blueprint.fittings:
        _require_fit(blueprint, fitting)
    return advice_on(blueprint)


def advice_on(blueprint: Blueprint) -> list[Advice]:
    return [*_armor_advice(blueprint), *_equipment_advice(blueprint)]


def require_tonnage(layout: Layout, tons: int) -> None:
    if layout.kind is Kind.MECH and tons not in STRUCTURE:
        span = f"{min(STRUCTURE)} to {max(STRUCTURE)}"
        raise Invalid(f"A 'Mech weighs {span} tons, in steps of 5, and not {tons}.", field="tons")
    if layout.kind is Kind.VEHICLE and tons < 1:
        raise Invalid("A vehicle weighs at least 1 ton.", field="tons")


def _require_figures(blueprint: Blueprint) -> None:
    if not blueprint.chassis.strip():
        raise Invalid("A design needs the name of its chassis.", field="chassis")
    for field in ("chassis", "model"):
        if len(getattr(blueprint, field)) > limits.NAME_LENGTH:
            raise Invalid(f"The {field}'s name is longer than {limits.NAME_LENGTH} letters.", field=field)
    require_tonnage(blueprint.layout, blueprint.tons)
    for field, (label, most) in BOUNDS.items():
        if not 0 <= (value := getattr(blueprint, field)) <= most:
            raise Invalid(f"{label} must be from 0 to {most}, and not {value}.", field=field)


def _require_armor(blueprint: Blueprint) -> None:
    for section, points in blueprint.armor.items():
        if points:
            _require_section(blueprint, section, f"armor.{section}")
        if not 0 <= points <= MOST_ARMOR:
            wrong = f"{section.label} armor must be from 0 to {MOST_ARMOR}, and not {points}."
            raise Invalid(wrong, field=f"armor.{section}")
    main = frames.main_section(blueprint.layout)
    if blueprint.kind is not Kind.MECH and not blueprint.armor.get(main):
        raise Invalid(f"The {main} needs at least 1 point.", field=f"armor.{main}")


def _require_section(blueprint: Blueprint, section: Section, field: str) -> None:
    if section not in frames.sections_of(blueprint.layout):
        raise Invalid(f"This {frames.LAYOUT_NAMES[blueprint.layout]} has no {section.label.lower()}.", field=field)


def _require_fit(blueprint: Blueprint, fitting: Fitting) -> None:
    _require_section(blueprint, fitting.section, "section")
    if not 0 < len(fitting.name) <= limits.NAME_LENGTH:
        raise Invalid(f"An item's name must have 1 to {limits.NAME_LENGTH} letters.", field="name")
    if blueprint.kind is Kind.VEHICLE and not blueprint.armor.get(fitting.section):
        raise Invalid(f"{fitting.name} cannot be in the {fitting.section}, with no points there.", field="section")
    if fitting.role is Role.WEAPON and fitting.weapon is None:
        raise Invalid(f"{fitting.name} is not a listed weapon, so it needs figures.", field="name")
    if not 0 <= fitting.shots <= MOST_SHOTS:
        raise Invalid(f"A bin holds at most {MOST_SHOTS:,} shots.", field="shots")


def _armor_advice(blueprint: Blueprint) -> Iterator[Advice]:
    armor = blueprint.armor
    if blueprint.kind is Kind.MECH:
        for section, most in frames.mech_limits(blueprint.layout, blueprint.tons).items():
            rear = frames.REARS.get(section)
            if (points := armor.get(section, 0) + (armor.get(rear, 0) if rear else 0)) > most:
                where = f"{section.label.lower()}{', front and rear,' if rear else ''}"
                yield breach("Armor", f"The {where} has {points} points, and can carry {most}.")
    elif blueprint.kind is Kind.VEHICLE:
        most = frames.vehicle_limit(blueprint.tons) + len(armor) * frames.vehicle_structure(blueprint.tons)
        if blueprint.armor_total > most:
            yield breach("Armor", f"It has {blueprint.armor_total} points, and can carry {most} with its structure.")


def _equipment_advice(blueprint: Blueprint) -> Iterator[Advice]:
    weapons = [each.weapon for each in blueprint.fittings if each.role is Role.WEAPON and each.weapon]
    fed = {each.weapon for each in blueprint.fittings if each.role is Role.AMMUNITION}
    if dry := sorted({weapon.name for weapon in weapons if weapon.shots_per_ton and weapon not in fed}):
        yield note("Ammunition", f"There is none for the {listing(dry, 'or')}.")
    if blueprint.kind is not Kind.INFANTRY and (tons := sum(weapon.tons for weapon in weapons)) > blueprint.tons:
        yield breach("Tonnage", f"Its weapons alone weigh {tons} tons.")
    if blueprint.unknown:
        yield note("Unknown equipment", f"Kept, with no effect until identified: {listing(blueprint.unknown, 'and')}.")
