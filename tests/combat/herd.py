"""Creatures as fighters, with no database."""

from dataclasses import replace

from characters.health.rules.ailments import AILMENTS
from characters.health.rules.impairment import impaired
from characters.health.rules.injuries import inflict
from characters.health.rules.vitality import Condition, health_of
from characters.sheet.rules import Sheet
from characters.stats.rules.profile import derive
from combat.fighters.rules.makings import Makings
from combat.fighters.rules.stance import Stance
from core.rulebook.house import HouseRules
from creatures.animals.rules.physique import holdings
from creatures.species.rules import COMPENDIUM


def physique(block, house=()):
    return derive(holdings(block), HouseRules(dict(house)))


def creature(name, *, stance=(), **changes):
    return creature_makings(name, **changes).fighter(name, Stance(**dict(stance)))


def creature_makings(name, *, house=(), injuries=(), scores=(), **changes):
    block = COMPENDIUM.find(name).block
    block = replace(block, attributes={**block.attributes, **dict(scores)}, **changes)
    profile, hurts = physique(block, house), tuple(inflict(AILMENTS[key], 4, side) for key, side in injuries)
    health = health_of(profile, Condition(), npc=True, creature=True, injuries=hurts).in_a_swarm(block.swarm_count)
    return Makings(Sheet(impaired(profile, hurts), health, ()), block=block)
