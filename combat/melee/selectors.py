"""A combatant as close combat needs them."""

from dataclasses import replace

from characters.sheet.selectors import sheet_of
from combat.encounters.selectors import COMBATANTS, Scene, Seat
from combat.fighters.rules.fighter import Arm, Fighter
from combat.fighters.rules.stance import HELD, HOLDING, Status
from combat.melee.rules.arms import SHIELD, shields_of
from combat.melee.rules.holds import Grip, grip_on


def other_end(scene: Scene, status: Status) -> Seat | None:
    """Whom that status ties to, even if they are hidden from the viewer, unless they have left."""
    if not status.other_id:
        return None
    if seen := next((each for each in scene.seats if each.id == status.other_id), None):
        return seen
    unseen = COMBATANTS.filter(pk=status.other_id, archived=False, character__archived=False).first()
    return Seat(unseen, controlled=False) if unseen else None


def grapplers(scene: Scene, seat: Seat, *keys: str) -> list[Seat]:
    """The others in the holds that still stand."""
    others = (other_end(scene, tie) for key in keys for tie in seat.fighter.stance.every(key))
    return [other for other in others if other and grip_on(seat.fighter, other.fighter) is not Grip.APART]


def lapsed_holds(scene: Scene, seat: Seat) -> list[Status]:
    standing = {other.id for other in grapplers(scene, seat, HOLDING, HELD)}
    return [tie for tie in seat.fighter.stance.every(HOLDING, HELD) if tie.other_id not in standing]


def brawler(scene: Scene, seat: Seat) -> Fighter:
    """With a shield among their arms, and without any hold that has lapsed."""
    fighter, lapsed = seat.fighter, lapsed_holds(scene, seat)
    stance = replace(fighter.stance, statuses=tuple(each for each in fighter.stance.statuses if each not in lapsed))
    return replace(fighter, stance=stance, arms=(*fighter.arms, *_shields(seat)))


def _shields(seat: Seat) -> tuple[Arm, ...]:
    shielded = any(SHIELD in plate.coverage for plate in seat.fighter.body.armor)
    return shields_of(seat.fighter, sheet_of(seat.combatant.character)) if shielded else ()
