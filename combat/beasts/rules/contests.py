"""Opposed attribute checks: a grip that is kept, a trap that shuts, a victim who strains against it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from characters.gear.rules.book import Damage, DamageType
from characters.health.rules.blows import Blow
from characters.health.rules.vitality import BODY_TN
from characters.sheet.rules import edge_after, edge_before
from combat.beasts.rules.repertoire import Feat, lacking, nature_of
from combat.fighters.rules.fighter import Fighter
from combat.melee.rules.distance import out_of_reach
from combat.melee.rules.holds import Hold, hold_on
from combat.personal.rules.attacks import IMMOBILE, Attack, Setup
from core.advice import Advice
from core.dice.checks import Check, Result, beats, chance_to_beat
from core.dice.modifiers import Modifier
from core.dice.roller import Roller
from creatures.blocks.rules.block import Block, Manner

HARMLESS = Damage(0, DamageType.MELEE, 0)
DRAINED = Blow(Damage(0, DamageType.SPECIAL, 2), ambient=True)


@dataclass(frozen=True, slots=True)
class Contested:
    own: Result
    theirs: Result | None

    @property
    def won(self) -> bool:
        return beats(self.own.margin, self.theirs.margin if self.theirs else -1)

    @property
    def net(self) -> int:
        return self.own.margin - (self.theirs.margin if self.theirs else 0)


@dataclass(frozen=True, slots=True)
class Contest:
    own: Check
    theirs: Check | None  # the helpless put up no fight

    @property
    def chance(self) -> Fraction:
        return chance_to_beat(self.own, self.theirs) if self.theirs else self.own.chance

    def roll(self, roller: Roller, name: str, their_name: str) -> Contested:
        return Contested(self.own.roll(roller, name), self.theirs.roll(roller, their_name) if self.theirs else None)


def attribute_check(fighter: Fighter, key: str) -> Check:
    health, scores = fighter.health, {"STR": fighter.strength, "RFL": fighter.reflexes}
    base = health.body_check(key) if key == "BOD" else Check(key, BODY_TN, (Modifier(key, scores[key]),))
    return base.plus(*health.hindrances(attribute=key), *fighter.penalties)


def contest(fighter: Fighter, key: str, foe: Fighter, foe_key: str) -> Contest:
    """A body resists tearing even when it cannot move."""
    helpless = foe_key != "BOD" and (foe.health.down or foe.stance.status(IMMOBILE))
    return Contest(_against(fighter, key, foe), None if helpless else _against(foe, foe_key, fighter))


def drain_check(victim: Fighter, sucker: Fighter) -> Check:
    check = attribute_check(victim, "BOD").plus(Modifier("Blood sucker's BOD", -sucker.health.body))
    return replace(check, label="Blood loss")


def own_damage(block: Block, manner: Manner) -> Damage | None:
    return block.special.damage if block.special and block.special.manner is manner else None


def torn(bite: Blow, rolled: Contested) -> tuple[Blow, ...]:
    """The tearing is standard damage, so it is a blow of its own after a bite that only subdues."""
    if not rolled.won:
        return (bite,)
    extra, held = -(-rolled.net // 4), replace(bite, tag=Hold.JAWS.name)
    if bite.damage.subduing and extra:
        return held, replace(bite, damage=replace(bite.damage, bd=extra, flags=""), bonus=())
    return (replace(held, bonus=(*bite.bonus, Modifier(f"Bite grip, margin {rolled.net}", extra))),)


def squeeze(fighter: Fighter) -> Blow:
    by_strength = Damage(0, DamageType.MELEE, 2 * -(-fighter.strength // 4), "D")
    return Blow(own_damage(nature_of(fighter), Manner.CONSTRICT) or by_strength, tag=Hold.COILS.name)


def _against(fighter: Fighter, key: str, foe: Fighter) -> Check:
    doubled = key == "STR" and hold_on(fighter, foe) is Hold.COILS
    return attribute_check(fighter, key).plus(Modifier("Constricting: STR counts twice", doubled * fighter.strength))


@dataclass(frozen=True)
class Struggle(Attack[Setup]):
    """An action that is one contest, with no attack roll. As it stands, it is a victim's try at getting free."""

    attributes = ("STR", "STR")
    headlines = ("{actor} breaks free of {target}", "{actor} strains against {target} in vain")

    @property
    def contest(self) -> Contest:
        setup, bare = self.setup, contest(self.attacker, self.attributes[0], self.target, self.attributes[1])
        edge = (edge_before(setup.edge), edge_after(setup.hindsight.points))
        return replace(bare, own=bare.own.plus(*setup.modifiers, *edge))

    @property
    def check(self) -> Check:
        return self.contest.own

    @property
    def defence(self) -> Check | None:
        return self.contest.theirs

    @property
    def chance(self) -> Fraction:
        return self.contest.chance

    def blows(self, rolled: Contested) -> tuple[Blow, ...]:
        return ()

    def ends_hold(self, rolled: Contested) -> bool:
        return rolled.won


class Worrying(Struggle):
    """The later turns of a bite grip."""

    attributes = ("STR", "BOD")
    headlines = ("{actor} keeps its grip and tears at {target}", "{actor} bites {target} and loses its grip")

    def blows(self, rolled: Contested) -> tuple[Blow, ...]:
        return torn(Blow(self.arm.damage), rolled)

    def ends_hold(self, rolled: Contested) -> bool:
        return not rolled.won


class Squeezing(Struggle):
    """The later turns of constriction."""

    headlines = ("{actor} squeezes {target}", "{target} holds out against the coils of {actor}")

    def blows(self, rolled: Contested) -> tuple[Blow, ...]:
        return (squeeze(self.attacker),) if rolled.won else ()

    def ends_hold(self, rolled: Contested) -> bool:
        return False


class Snaring(Struggle):
    attributes = ("RFL", "RFL")
    headlines = ("{actor} traps {target}", "{target} dodges the trap of {actor}")

    @property
    def advice(self) -> Iterator[Advice]:
        yield from lacking(self.attacker, Feat.TRAP)
        yield from out_of_reach(self.attacker, self.arm, self.target)

    def blows(self, rolled: Contested) -> tuple[Blow, ...]:
        damage = own_damage(nature_of(self.attacker), Manner.TRAP) or HARMLESS
        return (Blow(damage, tag=Hold.SNARE.name),) if rolled.won else ()

    def ends_hold(self, rolled: Contested) -> bool:
        return False
