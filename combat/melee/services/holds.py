"""Keeping both ends of a hold in step."""

from uuid import UUID

from combat.encounters.selectors import Scene, Seat
from combat.encounters.services import marks
from combat.fighters.rules.stance import HELD, HOLDING
from combat.melee.rules.holds import Grip, grip_on
from combat.melee.selectors import lapsed_holds, other_end
from combat.personal.rules.budget import Cost
from combat.personal.services.acting import Acted, acting, tell_table
from core.errors import Conflict
from core.journal.change import Change
from core.outcome import Done
from core.users.models import User

OTHER_END = {HOLDING: HELD, HELD: HOLDING}


def let_go(*, actor: User, encounter_id: UUID, combatant_id: UUID) -> Done[Acted]:
    """An Incidental action that ends one's own hold, or shrugs off that of someone who is down or gone."""
    with acting(actor, encounter_id, combatant_id, Cost.INCIDENTAL) as (change, scene, seat):
        if not (seat.fighter.stance.status(HOLDING) or lapsed_holds(scene, seat)):
            raise Conflict(f"{seat.name} is holding nobody.")
        _release(change, scene, seat, HOLDING)
        end_lapsed(change, scene, seat)
        report = tell_table(change, scene, [seat], f"{seat.name} lets go")
    return change.done(Acted(report))


def set_grip(change: Change, scene: Scene, seat: Seat, other: Seat, grip: Grip) -> None:
    """A fighter holds one other at most, and is held by one, so a new hold ends any that was in its place."""
    before = grip_on(seat.fighter, other.fighter)
    if grip is before:
        return
    if before is not Grip.APART:
        _release(change, scene, seat, before.status(other.fighter).key)
    if grip is not Grip.APART:
        for one, status in ((seat, grip.status(other.fighter)), (other, grip.opposite.status(seat.fighter))):
            _release(change, scene, one, status.key)
            marks.put(change, one, status)


def end_lapsed(change: Change, scene: Scene, seat: Seat) -> None:
    for key in lapsed_holds(scene, seat):
        _release(change, scene, seat, key)


def _release(change: Change, scene: Scene, seat: Seat, key: str) -> None:
    other = other_end(scene, seat, key)
    if other and (tie := other.fighter.stance.status(OTHER_END[key])) and tie.other_id == seat.id:
        marks.lift(change, other, tie.key)
    marks.lift(change, seat, key)
