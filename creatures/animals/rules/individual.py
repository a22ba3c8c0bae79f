"""What a GM may make different about one animal."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from core.errors import Invalid
from core.rulebook import names
from creatures.animals.rules.programs import with_traits
from creatures.blocks.rules.block import Block
from creatures.blocks.rules.book import ATTRIBUTES, SKILLS, TRAITS

INJURIES = ("handicap", "lost-limb")
# Each of these comes with figures of its own, which are set in the designer.
OF_THE_SPECIES = ("armor", "camouflage", "exceptional-attack", "flight", "pack-hunter", "poisonous")
GAITS = ("walk", "run", "sprint", "cruise", "flank", "surge", "fly")


def reshaped(block: Block, edits: Mapping[str, Any]) -> Block:
    """A block's figures are final, so its attack and speeds change only when they are given."""
    scores = {_attribute(name): score for name, score in edits.get("attributes", {}).items()}
    taught = {SKILLS.find(name, f"skills.{name}").key: level for name, level in edits.get("skills", {}).items()}
    block = replace(
        block,
        attributes={**block.attributes, **scores},
        skills={key: level for key, level in {**block.skills, **taught}.items() if level is not None},
        attack=replace(block.attack, **edits.get("attack", {})),
        speeds=replace(block.speeds, **edits.get("speeds", {})),
    )
    return _with_checked_traits(block, edits["traits"]) if "traits" in edits else block


def _attribute(name: str) -> str:
    if name.upper() not in ATTRIBUTES:
        raise Invalid(names.unknown("attribute", name, ATTRIBUTES).message, field=f"attributes.{name}")
    return name.upper()


def _with_checked_traits(block: Block, levels: Mapping[str, int | None]) -> Block:
    kinds = {name: TRAITS.find(name, f"traits.{name}") for name in levels}
    after = with_traits(block, {kinds[name].key: level for name, level in levels.items()})
    for name, kind in kinds.items():
        level, field = after.level(kind.key), f"traits.{name}"
        if level == block.level(kind.key):
            continue
        if kind.key in OF_THE_SPECIES:
            raise Invalid(
                f"{kind.name} has figures of its own, so it is the species' and not one animal's.", field=field
            )
        if level > kind.top_level:
            raise Invalid(f"{kind.name} goes no higher than {kind.top_level}.", field=field)
        if level and after.has(kind.opposed_by):
            raise Invalid(f"{kind.name} and {TRAITS[kind.opposed_by].name} cancel each other.", field=field)
    return after
