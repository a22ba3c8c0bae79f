"""Attacks that roll several times: snap shots at one target, and suppression fire over many."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from math import prod

from combat.fighters.rules.fighter import Arm, Fighter
from combat.fighters.rules.stance import AIMING
from combat.personal.rules.attacks import Hindsight
from combat.ranged.rules import statuses
from combat.ranged.rules.house import SNAP_SHOTS, SUPPRESSION_BURSTS
from combat.ranged.rules.shots import LOADS_EACH_SHOT, Shot, ShotSetup, burst_rating
from combat.ranged.rules.surroundings import ENGAGED
from core.advice import Advice, breach, note
from core.dice.checks import Check
from core.dice.modifiers import Modifier

SNAP_SHOT = Modifier("Snap shot", -3)
SUPPRESSION = Modifier("Suppression fire", -1)
SNAPS_WITHOUT_BURST = 3


def can_snap(arm: Arm) -> bool:
    """It must hold several shots, and load the next by itself."""
    return arm.capacity > 1 and LOADS_EACH_SHOT not in arm.tags and not arm.specials.recharge_turns


def snap_limit(fighter: Fighter, arm: Arm) -> int:
    return min(fighter.reflexes, burst_rating(arm) or SNAPS_WITHOUT_BURST)


def without_edge(setup: ShotSetup) -> ShotSetup:
    """Edge is burned on one roll, which is a volley's first."""
    return replace(setup, edge=0, hindsight=Hindsight())


@dataclass(frozen=True)
class Volley(Shot):
    """Its modifiers are settled before the first roll, and each hit does a single shot's damage."""

    @property
    def is_burst(self) -> bool:
        return False

    @property
    def aim(self) -> int:
        return 0

    def within_ammunition(self, rounds: int) -> int:
        return max(1, min(rounds, self.arm.shots_left or rounds))

    def aiming_advice(self, rule: str) -> Iterator[Advice]:
        if self.setup.aim or self.setup.aimed_at:
            yield breach(rule, "This cannot be combined with Careful Aim or an aimed shot.")
        elif self.attacker.stance.status(AIMING):
            yield note(rule, "Careful Aim adds nothing to this, and is lost.")


@dataclass(frozen=True)
class SnapShots(Volley):
    @property
    def rounds(self) -> int:
        return self.setup.shots or self.within_ammunition(snap_limit(self.attacker, self.arm))

    @property
    def checks(self) -> tuple[Check, ...]:
        later = replace(self, setup=without_edge(self.setup)).check
        return (self.check, *[later] * (self.rounds - 1))

    @property
    def chance(self) -> Fraction:
        """Of at least one hit. A jam ends the volley."""
        hit, still_missing = Fraction(0), Fraction(1)
        for check in self.checks:
            hit += still_missing * check.chance
            still_missing *= 1 - check.chance - self._chance_to_jam(check)
        return hit

    @property
    def advice(self) -> Iterator[Advice]:
        yield from super().advice
        yield from self.aiming_advice("Snap shots")
        if not self.attacker.health.house[SNAP_SHOTS]:
            yield breach("Snap shots", "They are switched off in this campaign.")
        if not can_snap(self.arm):
            yield breach("Snap shots", f"{self.arm.name} does not load its next shot by itself.")
        elif self.rounds > (limit := snap_limit(self.attacker, self.arm)):
            yield breach("Snap shots", f"{self.attacker.name} can fire at most {limit} with {self.arm.name}.")
        if ENGAGED in self.setup.situations:
            yield breach("Snap shots", "They cannot be fired in melee.")

    def own_terms(self) -> Iterator[Modifier]:
        yield from super().own_terms()
        yield SNAP_SHOT

    def _chance_to_jam(self, check: Check) -> Fraction:
        fumbles = (bar.chance for bar in check.bars if bar.natural <= check.fumbles_on)
        return sum(fumbles, Fraction()) if statuses.can_jam(self.arm) else Fraction()


@dataclass(frozen=True)
class Suppression(Volley):
    """The attack on its first target, which carries those on the `others`."""

    others: tuple[Shot, ...] = ()

    @property
    def rounds(self) -> int:
        bursts = self.attacker.health.house[SUPPRESSION_BURSTS]
        return self.within_ammunition(bursts * burst_rating(self.arm))

    @property
    def checks(self) -> tuple[Check, ...]:
        return tuple(
            replace(shot.check, label=f"{shot.check.label} at {shot.target.name}") for shot in (self, *self.others)
        )

    @property
    def chance(self) -> Fraction:
        """Of at least one hit. Every target is rolled for, even after a jam."""
        return 1 - prod((1 - check.chance for check in self.checks), start=Fraction(1))

    @property
    def advice(self) -> Iterator[Advice]:
        yield from dict.fromkeys((*super().advice, *(advice for shot in self.others for advice in shot.range_advice())))
        yield from self.aiming_advice("Suppression fire")
        if not burst_rating(self.arm):
            yield breach("Suppression fire", f"{self.arm.name} fires no bursts.")
        elif len(self.checks) > self.rounds:
            yield breach("Suppression fire", f"{len(self.checks)} targets take at least as many shots.")

    def own_terms(self) -> Iterator[Modifier]:
        yield from super().own_terms()
        yield SUPPRESSION
        yield from self.attacker.patience
