"""Keeping both ends of a hold in step."""

from uuid import UUID

from combat.encounters.selectors import Scene, Seat
from combat.encounters.services import marks
from combat.fighters.rules.stance import HELD, HOLDING, Status
from combat.melee.rules.holds import Grip, Hold, grip_on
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
        for tie in seat.fighter.stance.every(HOLDING):
            release(change, scene, seat, tie)
        end_lapsed(change, scene, seat)
        report = tell_table(change, scene, [seat], f"{seat.name} lets go")
    return change.done(Acted(report))


def set_grip(change: Change, scene: Scene, seat: Seat, other: Seat, grip: Grip) -> None:
    if grip is grip_on(seat.fighter, other.fighter):
        return
    if grip is Grip.APART:
        _part(change, scene, seat, other)
    else:
        bind(change, scene, (seat, grip.status(other.fighter)), (other, grip.opposite.status(seat.fighter)))


def bind(change: Change, scene: Scene, one: tuple[Seat, Status], other: tuple[Seat, Status]) -> None:
    """A fighter holds one other at most, and is wrestled by one, so a new hold ends any that was in its place."""
    _part(change, scene, one[0], other[0])
    for seat, status in (one, other):
        for tie in seat.fighter.stance.every(status.key):
            if tie.key == HOLDING or not any(Hold(each.value).is_bestial for each in (tie, status)):
                release(change, scene, seat, tie)
        marks.add(change, seat, status)


def end_lapsed(change: Change, scene: Scene, seat: Seat) -> None:
    for tie in lapsed_holds(scene, seat):
        release(change, scene, seat, tie)


def release(change: Change, scene: Scene, seat: Seat, tie: Status) -> None:
    other = other_end(scene, tie)
    if other and (end := other.fighter.stance.tie(OTHER_END[tie.key], seat.id)):
        marks.drop(change, other, end)
    marks.drop(change, seat, tie)


def _part(change: Change, scene: Scene, seat: Seat, other: Seat) -> None:
    for tie in seat.fighter.stance.every(HOLDING, HELD):
        if tie.other_id == other.id:
            release(change, scene, seat, tie)
