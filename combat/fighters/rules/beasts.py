"""A creature as a `Fighter`."""

from collections.abc import Sequence
from dataclasses import replace

from characters.health.rules.anatomy import Effort, effort
from characters.health.rules.armor import natural_plate
from characters.health.rules.vitality import Health
from characters.sheet.rules import Gait
from combat.fighters.rules.builds import shape_of
from combat.fighters.rules.fighter import Arm, Fighter
from combat.fighters.rules.paces import paces_of
from core.dice.checks import Check
from creatures.blocks.rules.block import Block
from creatures.blocks.rules.book import SKILLS, SkillKind
from creatures.blocks.rules.checks import skill_check

ANIMELEE = SKILLS["animelee"]
ANIMAL_LANGUAGE = SKILLS["animal-language"]
# A block's damage has its STR counted in already.
NATURAL = ("no STR bonus",)
# An injury hinders these as it does their human counterparts.
COUNTERPARTS = {ANIMELEE.key: "martial-arts", "animal-agility": "acrobatics"}


def as_creature(bare: Fighter, block: Block, wear: Sequence[int] = (0, 0, 0, 0)) -> Fighter:
    """`bare` is made from the creature's physique as if it were a person's."""
    check, level = creature_skill(bare, block, ANIMELEE), block.skills.get(ANIMELEE.key)
    hide = (natural_plate(block.bar, wear),) if any(block.bar) else ()
    paces = paces_of(block, bare.health.injuries)
    return replace(
        bare,
        nature=block,
        body=replace(bare.body, armor=hide, hands=(), shape=shape_of(block)),
        arms=(Arm(None, "Natural attack", block.attack, True, check, tags=NATURAL, level=level),),
        paces=paces,
        movement={gait: int(paces[gait].metres) if gait in paces else 0 for gait in Gait},
        size=block.size.modifier,
        evasion=block.skills.get("animal-agility", 0),
        command=block.skills.get(ANIMAL_LANGUAGE.key, 0),
        ambidextrous=True,
        untrained_gaits=frozenset(),
    )


def creature_skill(fighter: Fighter, block: Block, skill: SkillKind) -> Check:
    """With what injuries take from its scores and its limbs, but not the penalties on every check."""
    scores = {"STR": fighter.strength, "RFL": fighter.reflexes, "DEX": fighter.dexterity}
    made = skill_check(replace(block, attributes={**block.attributes, **scores}), skill)
    return made.plus(*fighter.health.hindrances_on(_effort(skill, fighter.health)))


def takes_direction(fighter: Fighter) -> bool:
    """Whether it can act as one of a team, which among creatures takes Animal Language."""
    return fighter.nature is None or ANIMAL_LANGUAGE.key in fighter.nature.skills


def _effort(skill: SkillKind, health: Health) -> Effort:
    return effort([COUNTERPARTS.get(skill.key, skill.key)], [skill.attribute], health.main_hand)
