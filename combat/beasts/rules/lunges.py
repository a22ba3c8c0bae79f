"""The special attacks that begin with an ordinary exchange of blows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import ClassVar

from characters.health.rules.blows import Blow
from combat.beasts.rules import charges, contests
from combat.beasts.rules.contests import Contest, Contested
from combat.beasts.rules.exceptional import delivery, once_a_turn
from combat.beasts.rules.repertoire import RUN_UP_M, Feat, lacking, nature_of
from combat.melee.rules.distance import metres_apart
from combat.melee.rules.efforts import Spread, chance_to_outdo
from combat.melee.rules.exchange import Melee
from combat.melee.rules.holds import Hold
from core.advice import Advice
from core.dice.modifiers import Explained, Modifier, explained
from creatures.blocks.rules.block import Manner

FINDING_A_GRIP = Modifier("Bite grip", -3)
LATCHES_AT = 4


@dataclass(frozen=True)
class Lunge(Melee):
    feat: ClassVar[Feat]

    @property
    def contest(self) -> Contest | None:
        """The one that follows a hit."""
        return None

    @property
    def hold_chance(self) -> Fraction | None:
        return self.chance * self.contest.chance if self.contest else None

    @property
    def advice(self) -> Iterator[Advice]:
        yield from lacking(self.attacker, self.feat)
        yield from super().advice

    def blows(self, plain: Blow, net: int, rolled: Contested | None) -> tuple[Blow, ...]:
        """In place of the blow of an ordinary hit."""
        return (plain,)


class BloodSuck(Lunge):
    feat = Feat.BLOOD_SUCK

    @property
    def hold_chance(self) -> Fraction:
        theirs = self.resistance.spread() if self.resistance else Spread([0])
        raised = Spread({margin + LATCHES_AT - 1: weight for margin, weight in theirs.items()})
        return chance_to_outdo(self.effort.spread(), raised)

    def blows(self, plain: Blow, net: int, rolled: Contested | None) -> tuple[Blow, ...]:
        return (replace(plain, bonus=(), tag=Hold.SUCKER.name) if net >= LATCHES_AT else plain,)


class BiteGrip(Lunge):
    feat = Feat.BITE_GRIP

    @property
    def contest(self) -> Contest:
        return contests.contest(self.attacker, "STR", self.target, "BOD")

    def own_terms(self) -> Iterator[Modifier]:
        yield from super().own_terms()
        yield FINDING_A_GRIP

    def blows(self, plain: Blow, net: int, rolled: Contested | None) -> tuple[Blow, ...]:
        return contests.torn(plain, rolled) if rolled else (plain,)


class Constrict(Lunge):
    feat = Feat.CONSTRICT

    @property
    def contest(self) -> Contest:
        return contests.contest(self.attacker, "STR", self.target, "STR")

    def blows(self, plain: Blow, net: int, rolled: Contested | None) -> tuple[Blow, ...]:
        if rolled and rolled.won:
            return (replace(contests.squeeze(self.attacker), angle=plain.angle, aimed_at=plain.aimed_at),)
        return (plain,)


class ExceptionalStrike(Lunge):
    feat = Feat.EXCEPTIONAL_ATTACK

    @property
    def advice(self) -> Iterator[Advice]:
        yield from super().advice
        yield from once_a_turn(self.attacker)

    def blows(self, plain: Blow, net: int, rolled: Contested | None) -> tuple[Blow, ...]:
        block = nature_of(self.attacker)
        own = contests.own_damage(block, Manner.STRIKE) or plain.damage
        return (delivery(replace(plain, damage=own), block),)


class Ram(Lunge):
    feat = Feat.RAM

    @property
    def metres(self) -> int:
        known = (self.setup.metres, metres_apart(self.attacker, self.target))
        return next((each for each in known if each is not None), RUN_UP_M)

    @property
    def impetus(self) -> Blow:
        return charges.ram_blow(self.attacker, self.metres)

    @property
    def force(self) -> Explained:
        """Before the margin and armor."""
        return explained(Modifier("Base damage", self.impetus.damage.bd), *self.impetus.bonus)

    @property
    def advice(self) -> Iterator[Advice]:
        yield from (each for each in super().advice if each.rule != "Reach")
        yield from charges.bad_run(self.attacker, self.metres, self.feat)

    def blows(self, plain: Blow, net: int, rolled: Contested | None) -> tuple[Blow, ...]:
        return (replace(plain, damage=self.impetus.damage, bonus=(*self.impetus.bonus, *plain.bonus)),)


class Trample(Ram):
    feat = Feat.TRAMPLE

    @property
    def metres(self) -> int:
        known = (self.setup.metres, metres_apart(self.attacker, self.target))
        return next((each for each in known if each is not None), 1)

    @property
    def impetus(self) -> Blow:
        printed = contests.own_damage(nature_of(self.attacker), Manner.TRAMPLE)
        return Blow(printed) if printed else super().impetus
