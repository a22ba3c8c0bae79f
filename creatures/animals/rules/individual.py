"""What a GM may make different about one animal."""

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from typing import Any

from characters.gear.rules.book import Damage
from core.errors import Invalid
from core.rulebook import names
from creatures.animals.rules.programs import with_traits
from creatures.blocks.rules import figures
from creatures.blocks.rules.block import Block, Speeds
from creatures.blocks.rules.book import ATTRIBUTES, SKILLS, TRAITS

# Each of these comes with figures of its own, which are set in the designer.
OF_THE_SPECIES = ("armor", "camouflage", "exceptional-attack", "flight", "pack-hunter", "poisonous")


def reshaped(block: Block, edits: Mapping[str, Any]) -> Block:
    """Its attack and its speeds follow the rest, unless they are given."""
    scores = {_attribute(name): score for name, score in edits.get("attributes", {}).items()}
    taught = {SKILLS.find(name, f"skills.{name}").key: level for name, level in edits.get("skills", {}).items()}
    after = replace(
        block,
        attributes={**block.attributes, **scores},
        skills={key: level for key, level in {**block.skills, **taught}.items() if level is not None},
    )
    if "traits" in edits:
        after = _with_checked_traits(after, edits["traits"])
    return replace(
        after,
        attack=replace(_attack(block, after), **edits.get("attack", {})),
        speeds=replace(_speeds(block, after), **edits.get("speeds", {})),
    )


def _attack(before: Block, after: Block) -> Damage:
    """It moves by as much as the formula does, so a printed attack keeps its distance from that."""
    own, old, new = before.attack, figures.top_attack(before), figures.top_attack(after)
    flags = own.flags if old.flags == new.flags else own.flags.replace("D", "") + new.flags
    bd = max(min(1, own.bd, new.bd), own.bd + new.bd - old.bd)
    return replace(own, ap=max(0, own.ap + new.ap - old.ap), bd=bd, flags=flags)


def _speeds(before: Block, after: Block) -> Speeds:
    """Only those that came from a formula follow it. The book's own seldom do."""
    following = {
        gait: Decimal(metres)
        for gait, formula in figures.SPEEDS.items()
        if getattr(before.speeds, gait) == formula(before).value and (metres := formula(after).value)
    }
    return replace(before.speeds, **following)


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
