"""The steps of every ranged attack: paying for it, rolling it, and landing it on all whom it reaches."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from typing import Any, Self

from characters.gear.rules.failures import Fault, Trouble, failure_in, misfire_of
from characters.health.rules.blows import Blow
from combat.encounters.selectors import Scene, Seat
from combat.encounters.services import marks
from combat.fighters.rules.fighter import Arm
from combat.fighters.rules.stance import AIMING
from combat.personal.services.acting import Acted
from combat.personal.services.attacks import commit, use_up
from combat.personal.services.landing import strike
from combat.personal.services.mishaps import count_fumbles, put_out_of_use
from combat.ranged import selectors
from combat.ranged.rules import blasts, payloads, statuses
from combat.ranged.rules.house import SCATTER
from combat.ranged.rules.shots import Shot
from combat.ranged.selectors import Placed
from combat.ranged.services.lining_up import Lined, Point
from combat.ranged.services.narration import Crossfire
from core.dice.checks import Check, Result
from core.dice.modifiers import Modifiers
from core.dice.roller import Roller, TypedDice
from core.errors import Forbidden
from core.journal.change import Change
from core.spelling import number

OWN_ROLLS = ("attack", "scatter")


@dataclass
class Fire:
    change: Change
    scene: Scene
    seat: Seat
    arm: Arm
    roller: Roller
    story: Crossfire
    unseen: list[Placed] = field(default_factory=list)
    fall_off: Modifiers = ()  # of the last shot, which its splash shares

    @classmethod
    def begin(cls, change: Change, lined: Lined[Any], dice: TypedDice) -> Self:
        attack, (first, *others) = lined.attack, lined.points
        if attack.setup.aim is not None and not (change.by_gm or change.replaying):
            raise Forbidden("Only the GM can grant Careful Aim. Take the Aim action to earn it.", field="aim")
        if others or attack.arm.damage.spreads:
            # Controlling the first target gives no say over the dice of the rest.
            lined = replace(lined, target=replace(lined.target, controlled=change.by_gm))
        roller = commit(change, lined, dice, OWN_ROLLS)
        story = Crossfire(attacker=lined.seat, **({"target": first.seat} if first.seat and not others else {}))
        return cls(change, lined.scene, lined.seat, attack.arm, roller, story)

    @cached_property
    def everyone(self) -> list[Seat]:
        return selectors.everyone(self.scene)

    def veil(self) -> None:
        """The hidden may be struck. Whether the player can undo it must not show if dice were rolled for any."""
        self.change.entry.server_rolled = True

    def roll(self, point: Point, shot: Shot, check: Check) -> Result:
        rolled = self.story.about(point.seat).roll(self.seat, check.roll(self.roller, "attack"))
        self.fall_off = shot.fall_off
        if blow := shot.blow(rolled):
            self.land(point, blow)
        elif blasts.is_area(self.arm.damage) and not shot.jams(rolled):
            self._scatter(point, -rolled.margin)
        return rolled

    def land(self, point: Point, direct: Blow) -> None:
        """The margin of a hit counts only against whoever it was aimed at."""
        seats: Iterable[Seat] = ()
        if self.arm.damage.spreads and point.spot:
            self.veil()
            seats = self.everyone
        for victim, metres in point.caught(self.arm, seats):
            if victim is point.seat:
                self.strike(victim, direct)
            elif victim.combatant.hidden:
                self.unseen.append((victim, metres))
            else:
                self._catch(victim, metres)

    def strike(self, victim: Seat, blow: Blow) -> None:
        story, blow = self.story.about(victim), payloads.meeting(blow, self.arm, victim.fighter)
        for status in payloads.left_on(victim.fighter, self.arm, self.scene.encounter.turn):
            marks.put(self.change, victim, status)
            story.aside(victim, f"{victim.name}: {status.name.lower()}.", in_sight=True)
        story.hit(strike(self.change, self.scene, blow, victim, self.seat, self.roller))

    def finish(self, lined: Lined[Any], rolls: Sequence[Result], rounds: int) -> None:
        """Spend the ammunition and the aim, and keep what the next attack goes by."""
        change, seat, shot = self.change, self.seat, lined.attack
        use_up(change, seat, self.arm, rounds)
        marks.lift(change, seat, AIMING)
        trouble = failure.trouble if (failure := failure_in(self.arm.tags)) and any(map(shot.jams, rolls)) else None
        if trouble:
            self._fail(trouble)
        if trouble is not Trouble.MISFIRE:
            count_fumbles(change, self.story, seat, self.arm, rolls)
        if (turn := self.scene.encounter.turn) and not statuses.fired_this_turn(shot.attacker):
            marks.put(change, seat, statuses.first_fire(shot.target, turn))
        if turn and self.arm.specials.recharge_turns:
            marks.put(change, seat, statuses.recharging(self.arm, turn))
        typed_cover = "" if shot.cover is shot.target.stance.cover else shot.cover
        change.update(seat.combatant, last_range_m=shot.range_m, last_cover=typed_cover)

    def tell(self, headline: str, check: Result | None = None, *, success: bool = True) -> Acted:
        """The hidden are struck last, so that the numbers in the names of the others' rolls do not count them."""
        for victim, metres in self.unseen:
            self._catch(victim, metres)
        return self.story.tell(self.change, self.scene, headline, check, success=success)

    def _fail(self, trouble: Trouble) -> None:
        change, seat, arm = self.change, self.seat, self.arm
        if trouble is Trouble.JAM:
            marks.put(change, seat, statuses.jam(arm))
            self.story.aside(seat, f"{arm.name} jams.")
        elif trouble is Trouble.SNAP:
            put_out_of_use(change, seat, arm, Fault.STRING)
            self.story.aside(seat, f"The string of {arm.name} snaps.", in_sight=True)
        else:
            put_out_of_use(change, seat, arm, Fault.DESTROYED)
            self.story.aside(seat, f"{arm.name} misfires, and is destroyed.", in_sight=True)
            self.strike(seat, Blow(misfire_of(arm.item)))

    def _catch(self, victim: Seat, metres: Decimal) -> None:
        self.strike(victim, replace(blasts.weakened(self.arm.damage, metres), bonus=self.fall_off))
        self.story.about(victim).aside(victim, f"{victim.name} is {number(metres)} m from the impact.")

    def _scatter(self, point: Point, missed_by: int) -> None:
        """A charge that is placed has no flight to scatter along."""
        metres, story = missed_by * self.change.house[SCATTER], self.story.about(point.seat)
        if not (point.spot and metres and self.arm.ranges):
            story.aside(self.seat, "The GM says where it goes off.", in_sight=True)
            return
        spot = blasts.scattered(point.spot, metres, self.roller.single("scatter"))
        story.aside(self.seat, f"It lands {metres} m off its mark.")
        self.land(Point(None, blasts.ground(self.seat.fighter, spot)), Blow(self.arm.damage, self.fall_off))
