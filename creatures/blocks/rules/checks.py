"""A creature's checks, before wounds and circumstances."""

from characters.stats.rules.checks import ATTRIBUTE_TNS, UNTRAINED
from characters.stats.rules.costs import link_modifier
from core.dice.checks import Check
from core.dice.modifiers import Modifier
from creatures.blocks.rules.block import Block
from creatures.blocks.rules.book import SkillKind

SKILL_TN = 5


def attribute_check(block: Block, key: str) -> Check:
    return Check(key, ATTRIBUTE_TNS[1], (Modifier(key, block.attributes[key]),))


def skill_check(block: Block, skill: SkillKind) -> Check:
    score = block.attributes[skill.attribute]
    if (level := block.skills.get(skill.key)) is None:
        return Check(skill.name, ATTRIBUTE_TNS[1], (Modifier(skill.attribute, score), Modifier("Untrained", UNTRAINED)))
    link = Modifier(f"{skill.attribute} link", link_modifier(score))
    return Check(skill.name, SKILL_TN, (Modifier(skill.name, level),)).plus(link)


def poison_resistance(block: Block) -> Modifier:
    """On attribute checks against poison, drugs and drink."""
    return Modifier("Poison Resistance", 2 * block.level("poison-resistance"))
