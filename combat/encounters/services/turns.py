"""The passing of turns."""

from dataclasses import dataclass, replace
from uuid import UUID

from combat.encounters.models import Encounter
from combat.encounters.selectors import ENCOUNTERS, Scene, Seat, scene_of
from combat.encounters.services import end_phase, marks
from combat.encounters.services.initiative import roll_for
from combat.encounters.services.log import PASSING_TOPIC, log
from combat.fighters.rules.stance import ACTION_OWED
from core.access.claims import Right
from core.dice.checks import Result
from core.dice.roller import TypedDice
from core.errors import Conflict, Forbidden
from core.journal.change import Change, editing
from core.journal.reports import Report
from core.outcome import Done
from core.users.models import User

FRESH_TURN = {"acted": False, "gait": "", "moved_m": 0, "mp_spent": 0, "risen_m": 0, "incidental_spent": 0}
UNEVENTFUL = Report("")


@dataclass(frozen=True, slots=True)
class Turned:
    encounter: Encounter
    rolls: tuple[Result, ...] = ()


def roll_initiative(*, actor: User, encounter_id: UUID, dice: TypedDice = None) -> Done[Turned]:
    """Begin the fight, or start this turn over. `dice` is keyed by a combatant's name or id, or a squad's name."""
    with editing(actor, ENCOUNTERS, encounter_id, Right.RUN) as (change, encounter):
        require_running(encounter)
        rolls = _begin_turn(change, scene_of(change.viewer, encounter), max(1, encounter.turn), dice)
    return change.done(Turned(encounter, rolls))


def next_turn(*, actor: User, encounter_id: UUID, after: UUID | None = None, dice: TypedDice = None) -> Done[Turned]:
    """End the present combatant's turn. After the last, a GM's call runs the end phase and rolls initiative again.

    With `after`, the call is refused unless it is still that combatant's turn, or their squad's.
    """
    with editing(actor, ENCOUNTERS, encounter_id, Right.VIEW) as (change, encounter):
        require_running(encounter)
        scene = scene_of(change.viewer, encounter, everyone=False)
        seat, rolls = _whose_turn_ends(scene, after), tuple[Result, ...]()
        if not (change.by_gm or (seat and seat.controlled)):
            raise Forbidden("A player can end only their own character's turn.")
        if not encounter.turn:
            raise Conflict("Roll initiative first.")
        if after and (seat is None or seat.id != after):
            raise Conflict("That turn has already passed.")
        if seat and (not change.by_gm or any(other.waits_to_act for other in scene.seats if other is not seat)):
            _pass_on(change, scene, seat)
        else:
            rolls = _close_turn(change, encounter, dice)
    return change.done(Turned(encounter, rolls))


def require_running(encounter: Encounter) -> None:
    if encounter.ended:
        raise Conflict("This encounter has ended. Resume it first.")


def _pass_on(change: Change, scene: Scene, seat: Seat) -> None:
    """A GM's call after the last who is seen would begin a new turn, so a line there would betray the hidden."""
    change.update(seat.combatant, acted=True)
    only_hidden_left = change.by_gm and all(other.combatant.hidden for other in scene.seats if other.waits_to_act)
    text = f"{seat.name} is done"
    log(change, scene.encounter, text, "" if seat.combatant.hidden or only_hidden_left else text)
    change.entry.topic = PASSING_TOPIC


def _whose_turn_ends(scene: Scene, after: UUID | None) -> Seat | None:
    """Any member of the acting squad can finish first."""
    return next((seat for seat in scene.seats if seat.id == after and scene.acts_with(seat)), scene.next_up)


def _close_turn(change: Change, encounter: Encounter, dice: TypedDice) -> tuple[Result, ...]:
    harm_dice, initiative_dice = end_phase.split_dice(dice)
    scene = scene_of(change.viewer, encounter)
    full, public = end_phase.run(change, scene, harm_dice)
    if full.lines:
        scene = scene_of(change.viewer, encounter)
    return _begin_turn(change, scene, encounter.turn + 1, initiative_dice, full, public)


def _begin_turn(
    change: Change, scene: Scene, turn: int, dice: TypedDice, full: Report = UNEVENTFUL, public: Report = UNEVENTFUL
) -> tuple[Result, ...]:
    if not scene.seats:
        raise Conflict("Add some combatants first.")
    rolls = roll_for(change, scene.seats, dice)
    owing = [seat for seat in scene.seats if turn > scene.encounter.turn and seat.fighter.stance.status(ACTION_OWED)]
    change.update_all((seat.combatant, FRESH_TURN | {"simple_spent": int(seat in owing)}) for seat in scene.seats)
    for seat in owing:
        marks.lift(change, seat, ACTION_OWED)
    change.update(scene.encounter, turn=turn)
    text = f"Turn {turn}: initiative rolled"
    log(change, scene.encounter, replace(full, text=text), replace(public, text=text))
    return rolls
