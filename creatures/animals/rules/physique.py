"""A stat block in the terms of a sheet, which is how the rules of wounds and healing read any body."""

from characters.stats.rules import costs
from characters.stats.rules.profile import Holding
from characters.stats.rules.refs import Ref, StatKind
from creatures.blocks.rules.block import Block, Trait


def holdings(block: Block) -> list[Holding]:
    scores = (Holding(Ref(StatKind.ATTRIBUTE, key), score * costs.POINT_XP) for key, score in block.attributes.items())
    return [*scores, *(_as_held(trait) for trait in block.traits if trait.kind.human)]


def _as_held(trait: Trait) -> Holding:
    ref = Ref(StatKind.TRAIT, trait.key, trait.detail)
    first = costs.first_tp(ref)
    points = max(abs(first), trait.level)
    return Holding(ref, (points if first > 0 else -points) * costs.POINT_XP)
