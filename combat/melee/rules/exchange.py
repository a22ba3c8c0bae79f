"""An exchange of blows, lined up: an opposed check, which either side can win."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from characters.sheet.rules import edge_after, edge_before
from combat.fighters.rules.fighter import Arm
from combat.melee.rules import arms, distance, holds
from combat.melee.rules.defence import Defence, standing_defence
from combat.melee.rules.efforts import Effort, Spread, chance_to_outdo, flurry_rolls
from combat.melee.rules.holds import Grapple, Grip
from combat.melee.rules.house import DEFENDING, SPECIAL_MANEUVERS
from combat.melee.rules.maneuvers import ACTIVE_SHIELD, DUAL_WEAPONS, Effect, InGrapple, Maneuver, main_of
from combat.melee.rules.objections import objections_to
from combat.personal.rules.attacks import IMMOBILE, OFF_HAND, Attack, Hindsight, Setup
from combat.personal.rules.budget import Cost, overspending
from core.advice import Advice
from core.dice.checks import Check
from core.dice.modifiers import Modifier, Modifiers

PRONE_IN_MELEE = 2
STUNNED_IN_MELEE = -6
GUARDED = Modifier("Target's shield or second weapon", -1)
AGAINST_A_THROW = Modifier("Resisting a throw", 1)


@dataclass(frozen=True, kw_only=True)
class MeleeSetup(Setup):
    maneuvers: Sequence[Maneuver] = ()
    grapple: Grapple | None = None
    flurry: bool = False
    second_arm: Arm | None = None
    metres: int | None = None  # of a charge, or the most of a throw
    backing_bar: int | None = None  # of what an anchoring blade is driven into
    defence: Defence | None = None  # in place of the target's standing choice
    target_has_acted: bool = True


@dataclass(frozen=True)
class Melee(Attack[MeleeSetup]):
    @cached_property
    def maneuver(self) -> Maneuver:
        return main_of(self.setup.maneuvers)

    @cached_property
    def grip(self) -> Grip:
        return holds.grip_on(self.attacker, self.target)

    @property
    def seizes(self) -> bool:
        """Whether it tries for a hold that the attacker does not have yet."""
        wrestles = self.setup.grapple is Grapple.START or self.maneuver.grapple is InGrapple.ALWAYS
        return wrestles and self.grip is Grip.APART

    @property
    def charged_m(self) -> int:
        if not self.maneuver.run_up_m:
            return 0
        known = (self.setup.metres, distance.metres_apart(self.attacker, self.target))
        return next((metres for metres in known if metres is not None), self.maneuver.run_up_m)

    @cached_property
    def guard(self) -> Defence:
        chosen = self.setup.defence
        return chosen or standing_defence(self.target).against(self.target, self.attacker, self.grip.opposite)

    @property
    def target_is_spent(self) -> bool:
        """Defending is an Incidental action. A GM who names the defence goes on regardless."""
        return not self.setup.defence and any(overspending(self.target, Cost.INCIDENTAL))

    @cached_property
    def parry(self) -> Arm | None:
        """What the target defends with, if they can."""
        helpless = self.target.health.down or self.target.stance.status(IMMOBILE) or self.target_is_spent
        return None if helpless or self.target.inert else self.guard.arm_of(self.target)

    @cached_property
    def effort(self) -> Effort:
        setup, (rolls, theirs) = self.setup, self._rolls
        special = (*self._maneuver_terms, edge_before(setup.edge), edge_after(setup.hindsight.points))
        shield = arms.shield_of(self.attacker) if ACTIVE_SHIELD in setup.maneuvers else None
        bash = self._off_hand(shield, maneuvers=(), aimed_at=None, flurry=False).check if shield else None
        return Effort(super().check, special, rolls, min(rolls, theirs), bash)

    @cached_property
    def resistance(self) -> Effort | None:
        if not self.parry:
            return None
        target, (theirs, rolls) = self.target, self._rolls
        terms = (Modifier("Defending", target.health.house[DEFENDING]), *self.grip.opposite.terms, *target.penalties)
        special = (self.guard.main.term, *([AGAINST_A_THROW] if self.maneuver.effect is Effect.THROW else []))
        shield = arms.shield_of(target) if ACTIVE_SHIELD in self.guard.maneuvers else None
        off_hand = Modifier(OFF_HAND.name, 0 if target.ambidextrous else OFF_HAND.value)
        bash = shield.in_off_hand(target.health).check.plus(*terms, off_hand) if shield else None
        return Effort(self.parry.check.plus(*terms, *special), special, rolls, min(rolls, theirs), bash)

    @cached_property
    def strikes(self) -> tuple["Melee", ...]:
        """One for each weapon. They are struck together, so neither sees what the other did."""
        if not (arm := self.setup.second_arm):
            return (self,)
        maneuvers = [each for each in self.setup.maneuvers if each is not ACTIVE_SHIELD]
        return self, self._off_hand(arm, maneuvers=maneuvers)

    @property
    def check(self) -> Check:
        return self.effort.each_roll

    @property
    def defence(self) -> Check | None:
        return self.resistance.each_roll if self.resistance else None

    @property
    def unopposed(self) -> int:
        """The margin to outdo when nobody defends."""
        return 0 if self.maneuver.effect is Effect.ANCHOR else -1

    @cached_property
    def own_chance(self) -> Fraction:
        against = self.resistance.spread() if self.resistance else Spread([self.unopposed])
        return chance_to_outdo(self.effort.spread(), against)

    @property
    def chance(self) -> Fraction:
        """With two weapons, that at least one wins."""
        neither = Fraction(1)
        for strike in self.strikes:
            neither *= 1 - strike.own_chance
        return 1 - neither

    @property
    def advice(self) -> Iterator[Advice]:
        yield from super().advice
        yield from objections_to(self)

    def own_terms(self) -> Iterator[Modifier]:
        if self.attacker.health.condition.stunned:
            yield Modifier("Attacker stunned", STUNNED_IN_MELEE)
        if self.target.stance.prone and self.grip is Grip.APART:
            yield Modifier("Target prone", PRONE_IN_MELEE)
        if self._is_guarded:
            yield GUARDED
        yield from (holds.STARTING,) if self.seizes else self.grip.terms
        yield from self._maneuver_terms

    @property
    def _maneuver_terms(self) -> Modifiers:
        charge = [distance.charge_term(self.maneuver, self.charged_m)] if self.charged_m else []
        return (*(each.term for each in dict.fromkeys(self.setup.maneuvers)), *charge)

    @property
    def _is_guarded(self) -> bool:
        """A shield that is not used actively is in the way, and so is a weapon kept back for that."""
        chosen = self.guard.maneuvers
        shielded = arms.shield_of(self.target) and ACTIVE_SHIELD not in chosen and self.grip is Grip.APART
        return bool(self.parry and self.target.health.house[SPECIAL_MANEUVERS] and (shielded or DUAL_WEAPONS in chosen))

    @property
    def _rolls(self) -> tuple[int, int]:
        """The attacker's and the defender's. It takes two to make a flurry."""
        if self.setup.flurry and self.parry:
            return flurry_rolls(self.attacker, self.arm), flurry_rolls(self.target, self.parry)
        return 1, 1

    def _off_hand(self, arm: Arm, **changes: Any) -> "Melee":
        """Edge is burned on the main roll alone."""
        situations = (*self.setup.situations, OFF_HAND)
        setup = replace(self.setup, situations=situations, second_arm=None, edge=0, hindsight=Hindsight(), **changes)
        return replace(self, arm=arm, setup=setup)
