"""The steps that put what an exchange decided on a combatant."""

from dataclasses import dataclass

from characters.health import services as vitals
from combat.encounters.selectors import Scene, Seat
from combat.encounters.services import marks
from combat.fighters.rules.ground import step
from combat.fighters.rules.stance import Status
from combat.melee.rules import arms
from combat.melee.rules.distance import metres_apart
from combat.melee.rules.outcome import Fate, balance_check
from combat.personal.rules.attacks import IMMOBILE
from combat.personal.services.landing import disarm, strike, throw_off
from combat.personal.services.narration import Story
from core.dice.roller import Roller
from core.journal.change import Change


@dataclass(frozen=True, slots=True)
class Befalling:
    change: Change
    scene: Scene
    story: Story
    roller: Roller
    seat: Seat
    foe: Seat
    knockdown_roll: str

    def apply(self, fate: Fate) -> None:
        dropped = False
        if fate.blow:
            landed = self.story.hit(strike(self.change, self.scene, fate.blow, self.seat, self.foe, self.roller))
            dropped = landed.impact.loses_grip
        if fate.disarmed and not dropped and (weapon := disarm(self.change, self.seat)):
            self._say(f"drops the {weapon}")
        if fate.anchored:
            self._stun()
            marks.put(self.change, self.seat, Status("Anchored", IMMOBILE, other_id=self.foe.id))
            self._say("is stunned, and immobile until they shake it off")
        if fate.thrown_m:
            self._say(f"flies {fate.thrown_m} m")
            shift(self.change, self.seat, self.foe, -fate.thrown_m)
        self._topple(fate)
        if arms.is_mounted(self.seat.fighter):
            self._unhorse()

    def _topple(self, fate: Fate) -> None:
        fighter, falls = self.seat.fighter, fate.floored
        if fighter.stance.prone or (fighter.health.down and not falls):
            return
        if fate.knockdown is not None and not fighter.health.down:
            result = balance_check(fighter, fate.knockdown).roll(self.roller, self.knockdown_roll)
            falls |= not self.story.roll(self.seat, result).success
            if not result.success and fate.fall_stuns:
                self._stun()
                self._say("is stunned")
        if falls:
            self.change.update(self.seat.combatant, prone=True)
            self.seat.restance()
            self._say("is down on the ground")
        elif fate.knockdown is not None:
            self._say("keeps their balance")

    def _unhorse(self) -> None:
        fighter = self.seat.fighter
        if fighter.stance.prone or fighter.health.down:
            self._say("falls from the mount")
            if blow := throw_off(self.change, self.seat):
                self.story.hit(strike(self.change, self.scene, blow, self.seat, None, self.roller))

    def _stun(self) -> None:
        vitals.store(self.change, self.seat.combatant.character, self.seat.fighter.health.now(stunned=True))
        self.seat.refresh()

    def _say(self, what: str) -> None:
        self.story.aside(self.seat, f"{self.seat.name} {what}.", in_sight=True)


def close_on(change: Change, seat: Seat, target: Seat) -> None:
    """End a charge next to its target. One from the air comes down to them."""
    if seat.fighter.carrier.is_aloft:
        change.update(seat.combatant, elevation_m=min(seat.combatant.altitude_m, target.combatant.altitude_m))
    seat.restance()
    shift(change, seat, target, (metres_apart(seat.fighter, target.fighter) or 1) - 1)


def shift(change: Change, seat: Seat, towards: Seat, metres: int) -> None:
    """Move a combatant on the sketch, if both are on it. Negative metres lead away."""
    if (start := seat.combatant.spot) and (end := towards.combatant.spot):
        spot = step(start, end, metres)
        change.update(seat.combatant, x_m=spot.x, y_m=spot.y)
        seat.restance()
