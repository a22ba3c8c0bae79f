"""What customizing does to a design."""

from dataclasses import replace

from campaigns.refits.rules.wishes import HEAT_SINK
from campaigns.refits.rules.yard import Mount, Wish, Work
from combat.designs.rules import frames, refits
from combat.designs.rules.blueprint import Blueprint, Role, Section
from combat.designs.rules.equipment import fitting_named
from combat.designs.rules.validation import review
from core.errors import Invalid
from core.rulebook.names import fold


def altered(blueprint: Blueprint, wish: Wish) -> Blueprint:
    section = Section(wish.section) if wish.section else None
    if HEAT_SINK.search(wish.item):
        result = _with_sinks(blueprint, wish, section)
    elif wish.work is Work.ADD:
        result = refits.fitted(blueprint, wish.item, section, wish.count, ammunition=0)
    else:
        name = fitting_named(wish.item, frames.main_section(blueprint.layout)).name
        held = [n for n in _in(blueprint, section) if fold(blueprint.fittings[n].name) in (fold(name), fold(wish.item))]
        if len(held) < wish.count:
            where = f" in the {section.label.lower()}" if section else ""
            raise Invalid(f"{blueprint.name} has {len(held)} × {name}{where}, not {wish.count}.", field="item")
        result = _without(blueprint, held[: wish.count])
    review(result)
    return result


def _with_sinks(blueprint: Blueprint, wish: Wish, section: Section | None) -> Blueprint:
    """A design counts all its heat sinks, and lists only those outside the engine."""
    outside = 0 if wish.mount is Mount.ENGINE else wish.count
    if wish.work is Work.ADD:
        listed = refits.fitted(blueprint, "Heat sink", section, outside)
        return replace(listed, heat_sinks=blueprint.heat_sinks + wish.count)
    if wish.count > blueprint.heat_sinks:
        raise Invalid(f"{blueprint.name} has {blueprint.heat_sinks} heat sinks, not {wish.count}.", field="count")
    held = [n for n in _in(blueprint, section) if blueprint.fittings[n].role is Role.HEAT_SINK]
    return replace(_without(blueprint, held[:outside]), heat_sinks=blueprint.heat_sinks - wish.count)


def _in(blueprint: Blueprint, section: Section | None) -> list[int]:
    return [n for n, fitting in enumerate(blueprint.fittings) if section in (None, fitting.section)]


def _without(blueprint: Blueprint, places: list[int]) -> Blueprint:
    return replace(blueprint, fittings=tuple(each for n, each in enumerate(blueprint.fittings) if n not in places))
