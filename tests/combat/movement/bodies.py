"""Creatures of any body, with no database."""

from dataclasses import replace
from decimal import Decimal

from characters.health.rules.vitality import Condition, health_of
from characters.sheet.rules import Sheet
from characters.stats.rules.profile import derive
from combat.fighters.rules.beasts import as_creature
from combat.fighters.rules.fighter import from_sheet
from combat.fighters.rules.stance import Stance
from core.rulebook.house import HouseRules
from creatures.animals.rules.physique import holdings
from creatures.blocks.rules.block import Anatomy, Speeds
from creatures.species.rules import COMPENDIUM

STILL = Stance()


def beast(name="Stone Lion", table="core", stance=STILL, injuries=(), condition=(), anatomy=None, speeds=None, **more):
    block = replace(COMPENDIUM.find(name).block, bar=(0, 0, 0, 0), **more)
    if anatomy is not None:
        block = replace(block, anatomy=Anatomy(**anatomy))
    if speeds is not None:
        block = replace(block, speeds=Speeds(**{gait: Decimal(metres) for gait, metres in speeds.items()}))
    profile = derive(holdings(block), HouseRules({"hit_locations": table}))
    health = health_of(profile, Condition(**dict(condition)), creature=True, injuries=tuple(injuries))
    return as_creature(from_sheet("It", Sheet(profile, health.in_a_swarm(block.swarm_count), ()), stance), block)
