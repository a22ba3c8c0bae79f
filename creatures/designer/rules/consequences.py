"""What one choice brings with it. Each is only a default, which the same edit or a later one may overrule."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from core.advice import Advice, note
from creatures.blocks.rules.block import Block, Form, Manner, Plan
from creatures.designer.rules.design import Design
from creatures.designer.rules.edits import Edits, applied
from creatures.species.rules import Locomotion

USUAL_SWARM = 100
USUAL_PLAN = {Form.ANIMAL: Plan.LEGGED, Form.PLANT: Plan.PLANT, Form.SWARM: Plan.INSECT}
USUAL_LEGS = {Plan.LEGGED: 4, Plan.WINGED: 2, Plan.INSECT: 6}
USUAL_LOCOMOTION = {Plan.FISH: Locomotion.WATER, Plan.PLANT: Locomotion.ROOTED}
# The parts of a block that spell out a trait.
PARTICULARS = {"special": "exceptional-attack", "poison": "poisonous", "pack": "pack-hunter"}


def revised(design: Design, edits: Edits) -> tuple[Design, list[Advice]]:
    """The design after the edits, and word of any traits that cancelled."""
    for defaults in (_of_form, _of_plan, _of_stirring_plant, _of_traits):
        for implied in list(defaults(design, edits)):
            edits = _beneath(edits, implied)
    return cancelled(applied(design, edits))


def cancelled(design: Design) -> tuple[Design, list[Advice]]:
    """Opposed traits cancel level for level."""
    block = design.block
    left = (replace(each, level=each.level - block.level(each.kind.opposed_by)) for each in block.traits)
    said = [
        note("Opposed traits", f"{first.kind.name} and {second.kind.name} cancel each other.")
        for first in block.traits
        for second in block.traits
        if first.key < second.key == first.kind.opposed_by
    ]
    return replace(design, block=replace(block, traits=tuple(each for each in left if each.level > 0))), said


def _beneath(edits: Edits, implied: Edits) -> dict[str, Any]:
    both = {**implied, **edits}
    for name, value in implied.items():
        if isinstance(value, dict) and isinstance(both[name], dict):
            both[name] = value | both[name]
    return both


def _of_form(design: Design, edits: Edits) -> Iterator[Edits]:
    form = edits.get("form", design.block.form)
    if form is not design.block.form:
        yield {"anatomy": {"plan": USUAL_PLAN[form]}, "swarm_count": USUAL_SWARM if form is Form.SWARM else 0}


def _of_plan(design: Design, edits: Edits) -> Iterator[Edits]:
    was = design.block.anatomy.plan
    if (plan := edits.get("anatomy", {}).get("plan", was)) is not was:
        yield {"anatomy": {"legs": USUAL_LEGS.get(plan, 0), "gills": plan is Plan.FISH}}
        if {plan, was} & set(USUAL_LOCOMOTION):
            yield {"locomotion": USUAL_LOCOMOTION.get(plan, Locomotion.LAND)}


def _of_stirring_plant(design: Design, edits: Edits) -> Iterator[Edits]:
    """A plant that walks or hunts has the rudiments of nerves, and a walking one tramples what is in its way."""
    block = design.block
    if edits.get("form", block.form) is not Form.PLANT:
        return
    rooted = design.locomotion is Locomotion.ROOTED or block.form is not Form.PLANT
    sets_off = rooted and edits.get("locomotion", Locomotion.ROOTED) is not Locomotion.ROOTED
    if sets_off or (edits.get("special") and not block.special):
        yield {"attributes": {key: 1 for key in ("RFL", "DEX", "INT") if not block.attributes[key]}}
    if sets_off:
        yield {"attributes": {"STR": block.attributes["STR"] or block.attributes["BOD"]}}
        if not block.special and "special" not in edits:
            yield {"special": {"manner": Manner.TRAMPLE}}


def _of_traits(design: Design, edits: Edits) -> Iterator[Edits]:
    block, traits = design.block, edits.get("traits", {})
    for part, key in PARTICULARS.items():
        if part in edits and bool(edits[part]) != bool(getattr(block, part)) and edits[part] != {}:
            yield {"traits": {key: int(bool(edits[part]))}}
        if traits.get(key) == 0:
            yield {part: None}
    if "animal-cognition" in traits and bool(traits["animal-cognition"]) != block.has("animal-cognition"):
        yield {"skills": {"animal-language": _language(block) if traits["animal-cognition"] else None}}


def _language(block: Block) -> int:
    return block.skills.get("animal-language", 0)
