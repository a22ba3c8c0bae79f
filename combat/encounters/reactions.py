"""Where features further up have their say in any fight: what reshapes a fighter, and what follows by itself."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from characters.health.rules.blows import Impact
from characters.health.rules.wounds import Harm
from combat.fighters.rules.fighter import Arm, Fighter
from combat.fighters.rules.stance import Spot
from core.advice import Advice
from core.dice.checks import Result
from core.dice.roller import Roller
from core.journal.change import Change
from core.journal.reports import Report

if TYPE_CHECKING:
    from combat.encounters.selectors import Scene, Seat


@dataclass(frozen=True, slots=True)
class Sequel:
    """What followed by itself, for the log. Its rolls are the GM's alone."""

    lines: list[str] = field(default_factory=list)
    public_lines: list[str] = field(default_factory=list)
    checks: list[Result] = field(default_factory=list)
    wounds: list[Harm] = field(default_factory=list)  # that a hit dealt its victim by way of a critical

    @classmethod
    def joined(cls, parts: Sequence["Sequel"]) -> "Sequel":
        return cls(
            [line for each in parts for line in each.lines],
            [line for each in parts for line in each.public_lines],
            [result for each in parts for result in each.checks],
        )

    def say(self, seat: "Seat", text: str, public: str = "") -> None:
        """Players read `public`, unless the seat is hidden."""
        self.lines.append(text)
        if public and not seat.combatant.hidden:
            self.public_lines.append(public)

    def roll(self, seat: "Seat", result: Result) -> Result:
        self.checks.append(result.made_by(seat.name))
        return result

    def after(self, report: Report) -> Report:
        return replace(report, checks=(*report.checks, *self.checks), lines=(*report.lines, *self.lines))

    def after_public(self, report: Report) -> Report:
        return replace(report, lines=(*report.lines, *self.public_lines))


@dataclass(frozen=True, slots=True)
class Moment:
    """Roll inside `roller.about(str(seat.id))`, so that a replay gives each their own dice again."""

    change: Change
    scene: "Scene"
    roller: Roller
    sequel: Sequel = field(default_factory=Sequel)


@dataclass(frozen=True, slots=True)
class Reactions:
    """One feature's share. `combat.apps` lists them."""

    # Pure, and given nothing but the fighter with its statuses.
    shape: Callable[[Fighter], Fighter] = lambda fighter: fighter
    # On anything that a seat is about to do, and on its attacking a target.
    advise: Callable[["Scene", "Seat"], Iterable[Advice]] = lambda scene, seat: ()
    advise_attack: Callable[["Scene", "Seat", "Seat"], Iterable[Advice]] = lambda scene, seat, target: ()
    # Given the victim and the striker. What it writes is part of the hit, which an Edge save takes back.
    after_hit: Callable[[Moment, "Seat", "Seat | None", Impact], None] = lambda moment, victim, striker, impact: None
    # For each critical hit on the suit that the victim wears.
    after_critical: Callable[[Moment, "Seat"], None] = lambda moment, victim: None
    # Given the damage that a poison has just dealt, which is no hit.
    after_dose: Callable[[Moment, "Seat", int], None] = lambda moment, victim, damage: None
    after_attack: Callable[[Moment, "Seat", Result], None] = lambda moment, attacker, result: None
    # Given the shots fired from a weapon that is no item of gear.
    after_use: Callable[[Change, "Seat", Arm, int], None] = lambda change, seat, arm, shots: None
    # Given where the mover started, if that is on the sketch.
    after_move: Callable[[Moment, "Seat", Spot | None], None] = lambda moment, mover, start: None
    # After bleeding and lasting damage, and before statuses run out.
    end_phase: Callable[[Moment], None] = lambda moment: None
    # After the GM has changed who is in a fight with creatures, or how they are, or has ended any fight.
    after_edit: Callable[[Moment], None] = lambda moment: None
    rolls: tuple[str, ...] = ()  # the names of those that it may make in an end phase


REACTIONS: list[Reactions] = []


def shaped(fighter: Fighter) -> Fighter:
    for each in REACTIONS:
        fighter = each.shape(fighter)
    return fighter
