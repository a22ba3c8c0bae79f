"""An exchange of blows: an opposed check, which either side can win."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from characters.health.rules.blows import Blow
from combat.fighters.rules.fighter import Arm, Fighter
from combat.personal.rules.attacks import Attack, Setup
from core.dice.checks import Check, Result, beats, chance_to_beat
from core.dice.modifiers import Modifier, nonzero
from core.dice.roller import Roller

PRONE_IN_MELEE = 2
STUNNED_IN_MELEE = -6


@dataclass(frozen=True, kw_only=True)
class MeleeSetup(Setup):
    counter: bool = False  # whether a defender who wins a close exchange strikes back


@dataclass(frozen=True)
class Melee(Attack[MeleeSetup]):
    @property
    def parry(self) -> Arm | None:
        """What the target defends with in melee: whatever in hand gives the best chance."""
        if self.target.health.down:
            return None
        ready = [arm for arm in self.target.arms if arm.melee and arm.in_hand and not arm.empty]
        return max(ready, key=lambda arm: (arm.check.chance, arm.check.modifier - arm.check.tn), default=None)

    @property
    def defence(self) -> Check | None:
        return self.parry.check.plus(*self.target.penalties) if self.parry else None

    @property
    def chance(self) -> Fraction:
        defence = self.defence
        return chance_to_beat(self.check, defence) if defence else self.check.chance

    def own_terms(self) -> Iterator[Modifier]:
        if self.attacker.health.condition.stunned:
            yield Modifier("Attacker stunned", STUNNED_IN_MELEE)
        if self.target.stance.prone:
            yield Modifier("Target prone", PRONE_IN_MELEE)


@dataclass(frozen=True, slots=True)
class Exchange:
    attack: Result
    defence: Result | None = None
    blow: Blow | None = None
    countered: bool = False  # the blow is on the attacker

    @property
    def hit(self) -> bool:
        return self.blow is not None and not self.countered


def resolve(melee: Melee, roller: Roller) -> Exchange:
    rolled, parry, defence = melee.check.roll(roller, "attack"), melee.parry, melee.defence
    defended = defence.roll(roller, "defence") if defence else None
    net = rolled.margin - (defended.margin if defended else 0)
    if beats(rolled.margin, defended.margin) if defended else rolled.success:
        blow = _strike(melee.attacker, melee.arm, net)
        return Exchange(rolled, defended, replace(blow, angle=melee.setup.angle, aimed_at=melee.setup.aimed_at))
    if parry and defended and beats(defended.margin, rolled.margin) and (melee.setup.counter or not rolled.success):
        return Exchange(rolled, defended, _strike(melee.target, parry, -net), countered=True)
    return Exchange(rolled, defended)


def _strike(striker: Fighter, arm: Arm, net_margin: int) -> Blow:
    """Both bonuses round up."""
    strength = 0 if "no STR bonus" in arm.tags else -(-striker.strength // 4)
    margin = Modifier(f"Net margin {net_margin}", -(-net_margin // 4))
    return Blow(arm.damage, nonzero(Modifier(f"STR {striker.strength}", strength), margin))
