"""Changing a design. Edits name only what changes, and None takes a thing away or releases a figure."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from core.errors import Invalid
from creatures.blocks.rules.block import Block, Form, Manner, Poison, Special, Trait, Vector
from creatures.blocks.rules.book import TRAITS
from creatures.designer.rules.design import FIGURES, Design

Edits = Mapping[str, Any]

PLAIN = ("name", "form", "size", "swarm_count", "homeworld", "habitat", "length_cm", "height_cm", "description")
ADAPTATION = "offensive-adaptation"


def applied(design: Design, edits: Edits) -> Design:
    """Exactly what the edits say. `consequences.revised` also does what follows from them."""
    block = design.block
    block = replace(
        block,
        **{name: edits[name] for name in PLAIN if name in edits},
        attributes={**block.attributes, **edits.get("attributes", {})},
        anatomy=replace(block.anatomy, **edits.get("anatomy", {})),
        traits=_traits(block, edits),
        skills=dict(sorted(_merged(block.skills, edits.get("skills", {})).items())),
        special=_special(block.special, edits.get("special", {})),
        poison=_poison(block.poison, edits.get("poison", {})),
        pack=edits.get("pack", block.pack) or (),
    )
    if (block.form is Form.SWARM) != bool(block.swarm_count):
        cause = "Only a swarm has a count." if block.swarm_count else "A swarm needs a count of 1 or more."
        raise Invalid(cause, field="swarm_count")
    figures = {name: edits[name] for name in FIGURES if name in edits} | edits.get("speeds", {})
    return Design(block, edits.get("locomotion", design.locomotion), _merged(design.by_hand, figures)).settled()


def _merged(present: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in {**present, **changes}.items() if value is not None}


def _traits(block: Block, edits: Edits) -> tuple[Trait, ...]:
    levels = {each.key: each.level for each in block.traits}
    details = {each.key: each.detail for each in block.traits}
    if "adaptation" in edits:
        weapon = edits["adaptation"]
        levels[ADAPTATION], details[ADAPTATION] = (1, weapon.name.lower()) if weapon else (0, "")
    levels |= edits.get("traits", {})
    for key, detail in edits.get("trait_details", {}).items():
        if detail and not levels.get(key):
            raise Invalid(f"It does not have {TRAITS[key].name}.", field="trait_details")
        details[key] = detail
    return tuple(Trait(key, level, details.get(key, "")) for key, level in sorted(levels.items()) if level)


def _special(present: Special | None, changes: Edits | None) -> Special | None:
    if not changes:
        return None if changes is None else present
    special = replace(present or Special(Manner.STRIKE, ""), **changes)
    unnamed = not special.name or (present is not None and special.name == present.manner.capitalize())
    return replace(special, name=special.manner.capitalize()) if unnamed else special


def _poison(present: Poison | None, changes: Edits | None) -> Poison | None:
    if not changes:
        return None if changes is None else present
    if not present and "damage" not in changes:
        raise Invalid("A poison needs its AP and strength, such as 1S/4.", field="poison.damage")
    return replace(present or Poison(Vector.INJECTED, changes["damage"], turns=1), **changes)
