"""From what was typed and the sketch to a sweep or a charge that is ready to roll."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from math import ceil, floor
from typing import Any
from uuid import UUID

from characters.protomechs.rules.frames import Chassis
from characters.sheet.rules import Gait
from combat.encounters.selectors import Scene, Seat
from combat.movement.rules.moves import Course, Move
from combat.personal.rules.attacks import Setup
from combat.personal.rules.budget import Cost
from combat.personal.services.attacks import Aimed
from combat.protomechs.rules import blows, footprint, piloting
from combat.protomechs.rules.blows import Limb, Onslaught, Sweep, Trample
from combat.protomechs.rules.footprint import HALF_WIDTH_M
from core.advice import Advice, breach, note
from core.errors import Conflict
from core.spelling import listing, percent

RUN_OFF_THE_SKETCH_M = 15


@dataclass(frozen=True, kw_only=True)
class Onset(Aimed[Onslaught]):
    """Its subclasses say whom it catches."""

    named: Sequence[Seat]  # the target, and those whom the user put in its way

    def caught(self, seats: Sequence[Seat]) -> list[Seat]:
        """The hidden come last, so that the numbers in the names of the others' rolls do not count them."""
        found = (each for each in self._in_the_way(seats) if each.id != self.seat.id and not each.fighter.piloted)
        victims = {each.id: each for each in (*self.named, *found) if each.id != self.seat.id}
        living = (each for each in victims.values() if each in self.named or not each.health.condition.dead)
        return sorted(living, key=lambda each: each.combatant.hidden)

    def against(self, victim: Seat) -> Onslaught:
        veiled = not victim.shows_states
        return replace(self.attack, target=victim.fighter, setup=replace(self.attack.setup, veiled=veiled))

    @property
    def advice(self) -> tuple[Advice, ...]:
        """With what is worth knowing only before the roll."""
        victims = self.caught(self.scene.seats)
        odds = [f"{each.name} ({percent(self.against(each).chance)})" for each in victims]
        return (*super().advice, *([note("In its way", f"{listing(odds)}.")] if victims[1:] else []))

    def _in_the_way(self, seats: Sequence[Seat]) -> list[Seat]:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Swing(Onset):
    single: bool
    all_round: bool

    @property
    def blows(self) -> int:
        return 2 if self.seat.fighter.stance.status(piloting.FERAL) else 1

    @property
    def own_advice(self) -> tuple[Advice, ...]:
        """A load in its arms leaves it free to kick."""
        fighter, arm, found = self.seat.fighter, self.attack.arm, list(self.attack.advice)
        if arm.name != blows.FEATURES[Limb.FOOT].name:
            found += piloting.hands_full(fighter)
        if self.seat.combatant.spot and self.target.combatant.spot and not self._reaches(self.target):
            found.append(breach("Reach", f"{self.target.name} is more than {arm.ranges[0]} m from the ProtoMech."))
        return tuple(found)

    def _reaches(self, other: Seat) -> bool:
        own, theirs = self.seat.fighter.stance, other.fighter.stance
        if not (own.spot and theirs.spot):
            return False
        return footprint.in_reach(own.spot, theirs.spot, self.attack.arm.ranges[0], own.rise_to(theirs))

    def _in_the_way(self, seats: Sequence[Seat]) -> list[Seat]:
        middle, facing = self.seat.combatant.spot, self.target.combatant.spot
        if self.single or not (middle and facing):
            return []
        near = ((each, spot) for each in seats if (spot := each.combatant.spot) and self._reaches(each))
        return [each for each, spot in near if self.all_round or footprint.in_front(middle, facing, spot)]


@dataclass(frozen=True, kw_only=True)
class Charge(Onset):
    move: Move

    @property
    def own_advice(self) -> tuple[Advice, ...]:
        found = [*self.attack.advice, *self.move.advice]
        start, towards = self.seat.combatant.spot, self.target.combatant.spot
        if start and towards and not self._in_the_way([self.target]):
            found.append(breach("Charge", f"A run of {self.move.metres} m does not get to {self.target.name}."))
        return tuple(found)

    @property
    def advice(self) -> tuple[Advice, ...]:
        still = [each.name for each in self.caught(self.scene.seats) if each.waits_to_act and not each.combatant.gait]
        warning = [note("Charge", f"{listing(still)} may first try to move out of the way.")] if still else []
        return (*super().advice, *warning)

    def _in_the_way(self, seats: Sequence[Seat]) -> list[Seat]:
        met = _along_the_way(self.seat, self.target, seats, HALF_WIDTH_M)
        return [each for metres, each in met if metres <= self.move.metres]


def line_up_sweep(
    scene: Scene,
    seat: Seat,
    *,
    target_id: UUID,
    limb: Limb | None = None,
    edp: bool = False,
    single: bool = False,
    also: Sequence[UUID] = (),
    **setup: Any,
) -> Swing:
    cockpit, target = piloting.at_the_controls(seat.fighter), scene.seat(target_id, "target")
    limb = limb or next(each for each in blows.limbs_of(cockpit.frame) if not (edp and each is Limb.WEAPON))
    sweep = Sweep(seat.fighter, blows.arm_of(cockpit, limb, edp=edp), target.fighter, Setup(**setup))
    named = [target, *(scene.seat(each, "also") for each in (() if single else also))]
    all_round = limb is Limb.WEAPON and cockpit.frame.chassis is Chassis.QUAD
    return Swing(scene, seat, target, sweep, named=named, single=single, all_round=all_round)


def line_up_charge(
    scene: Scene, seat: Seat, *, target_id: UUID, metres: int | None = None, also: Sequence[UUID] = (), **setup: Any
) -> Charge:
    fighter, target = seat.fighter, scene.seat(target_id, "target")
    arm = blows.trampling_arm(piloting.at_the_controls(fighter))
    rusher = replace(fighter, stance=replace(fighter.stance, gait=None))
    trample = Trample(rusher, arm, target.fighter, Setup(veiled=not target.shows_states, **setup))
    start, towards = seat.combatant.spot, target.combatant.spot
    if metres is None:
        metres = ceil(start.distance(towards)) + HALF_WIDTH_M + 1 if start and towards else RUN_OFF_THE_SKETCH_M
    metres = _until_blocked(scene, seat, target, metres)
    course = Course(gait=Gait.RUN, metres=metres)
    move = Move(fighter, course)
    named = [target, *(scene.seat(each, "also") for each in also)]
    cost = Cost.COMPLEX if move.cost else Cost.SIMPLE  # the run, if it is not under way, and then the attack
    return Charge(scene, seat, target, trample, cost, named=named, move=move)


def _until_blocked(scene: Scene, seat: Seat, target: Seat, metres: int) -> int:
    """It stops short of any other ProtoMech."""
    machines = [
        each for each in scene.seats if each not in (seat, target) and each.combatant.spot and each.fighter.piloted
    ]
    blocks = _along_the_way(seat, target, machines, 2 * HALF_WIDTH_M)
    if not blocks or blocks[0][0] >= metres:
        return metres
    free, blocker = blocks[0]
    if any(needed > free for needed, _ in _along_the_way(seat, target, [target], HALF_WIDTH_M)):
        raise Conflict(f"The ProtoMech of {blocker.name} is in the way.")
    return floor(free)


def _along_the_way(seat: Seat, target: Seat, others: Sequence[Seat], margin_m: int) -> list[tuple[Decimal, Seat]]:
    """Those on its own level, the nearest first, each with the metres to them."""
    start, towards = seat.combatant.spot, target.combatant.spot
    if not (start and towards):
        return []
    level = (each for each in others if abs(each.combatant.elevation_m - seat.combatant.elevation_m) <= blows.REACH_M)
    placed = ((spot, each) for each in level if (spot := each.combatant.spot))
    met = ((footprint.met_after(start, towards, spot, margin_m=margin_m), each) for spot, each in placed)
    return sorted(((metres, each) for metres, each in met if metres is not None), key=lambda pair: pair[0])
