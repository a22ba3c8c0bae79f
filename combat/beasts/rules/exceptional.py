"""Sprays, and what they share with an exceptional strike."""

from collections.abc import Iterator
from dataclasses import replace

from characters.health.rules.blows import Blow
from combat.beasts.rules import poison
from combat.beasts.rules.contests import own_damage
from combat.beasts.rules.repertoire import Feat, lacking, nature_of
from combat.encounters.rules import last_turn_of
from combat.fighters.rules.fighter import Arm, Fighter
from combat.fighters.rules.stance import CONTINUOUS, Status
from combat.personal.rules.aftereffects import continuous_damage
from combat.ranged.rules.shots import Shot
from combat.ranged.rules.statuses import fired_this_turn
from core.advice import Advice, breach
from creatures.blocks.rules.block import Block, Manner
from creatures.blocks.rules.figures import spray_ranges


class Spray(Shot):
    @property
    def advice(self) -> Iterator[Advice]:
        yield from lacking(self.attacker, Feat.SPRAY)
        yield from super().advice


def spray_arm(fighter: Fighter) -> Arm:
    block = nature_of(fighter)
    damage = own_damage(block, Manner.SPRAY) or (block.poison.damage if block.poison else replace(block.attack, ap=0))
    return replace(fighter.arms[0], name="Spray", damage=damage, melee=False, ranges=spray_ranges(block.size))


def delivery(blow: Blow, block: Block, *, sprayed: bool = False) -> Blow:
    """A poison is as strong however well it was aimed, and lingers by its own rules."""
    if not (toxin := poison.toxin_of(block)):
        return replace(blow, needs_skin=sprayed, tag=poison.EXCEPTIONAL)
    damage = blow.damage if sprayed else toxin.damage
    at_once = replace(damage, flags=damage.flags.replace("C", ""))
    return replace(blow, damage=at_once, bonus=(), needs_skin=True, tag=poison.TOXIC)


def once_a_turn(fighter: Fighter) -> Iterator[Advice]:
    if fired_this_turn(fighter):
        yield breach("Exceptional Attack", f"{fighter.name} has already used it this turn.")


def limited_burning(blow: Blow, victim: Fighter, block: Block, turn: int) -> Status | None:
    """What the blow left, cut to the attack's own duration. A worse fire from elsewhere burns on."""
    unharmed = replace(victim, stance=replace(victim.stance, statuses=()))
    own, present = continuous_damage(blow.damage, unharmed), victim.stance.status(CONTINUOUS)
    if own and present and own.damage == present.damage and block.special and block.special.turns:
        return replace(own, last_turn=last_turn_of(block.special.turns, turn))
    return None
