"""A creature as a `Fighter`."""

from dataclasses import replace

from characters.health.rules.armor import Plate
from characters.sheet.rules import Gait
from combat.fighters.rules.fighter import Arm, Fighter
from creatures.blocks.rules.block import Block
from creatures.blocks.rules.book import SKILLS
from creatures.blocks.rules.checks import skill_check

ANIMELEE = SKILLS["animelee"]
# A block's damage has its STR counted in already.
NATURAL = ("no STR bonus",)


def as_creature(bare: Fighter, block: Block) -> Fighter:
    """`bare` is made from the creature's physique as if it were a person's."""
    check, level = skill_check(block, ANIMELEE), block.skills.get(ANIMELEE.key)
    hide = (Plate(None, "Natural armor", block.bar, ("full",)),) if any(block.bar) else ()
    return replace(
        bare,
        nature=block,
        body=replace(bare.body, armor=hide, hands=()),
        arms=(Arm(None, "Natural attack", block.attack, True, check, tags=NATURAL, level=level),),
        movement=_movement(block),
        size=block.size.modifier,
        evasion=block.skills.get("animal-agility", 0),
        untrained_gaits=frozenset(),
    )


def _movement(block: Block) -> dict[Gait, int]:
    speeds = block.speeds
    rates = {Gait.WALK: speeds.walk, Gait.RUN: speeds.run, Gait.SPRINT: speeds.sprint, Gait.EVADE: speeds.run}
    return {gait: int((rates | {Gait.SWIM: speeds.cruise}).get(gait) or 0) for gait in Gait}
