"""Initiative, the passing of turns, and the end phase."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from characters.health.rules import wounds
from characters.health.services import store_all
from combat.encounters.models import Encounter
from combat.encounters.selectors import ENCOUNTERS, Scene, Seat, scene_of
from combat.encounters.services.log import log
from core.access.claims import Right
from core.dice.checks import Result
from core.dice.roller import TypedDice
from core.errors import Conflict, Forbidden
from core.journal.change import Change, editing
from core.journal.reports import Report
from core.outcome import Done
from core.rulebook import names
from core.users.models import User

Line = tuple[Seat, str]

# Such entries can be undone, but would drown the log.
PASSING_TOPIC = "passing"
FRESH_TURN = {"acted": False, "gait": "", "moved_m": 0, "simple_spent": 0, "incidental_spent": 0}


@dataclass(frozen=True, slots=True)
class Turned:
    encounter: Encounter
    rolls: tuple[Result, ...] = ()


def roll_initiative(*, actor: User, encounter_id: UUID, dice: TypedDice = None) -> Done[Turned]:
    """Begin the fight, or start this turn over. `dice` is keyed by a combatant's name or id."""
    with editing(actor, ENCOUNTERS, encounter_id, Right.RUN) as (change, encounter):
        require_running(encounter)
        rolls = _begin_turn(change, scene_of(change.viewer, encounter), max(1, encounter.turn), dice, [])
    return change.done(Turned(encounter, rolls))


def next_turn(*, actor: User, encounter_id: UUID, after: UUID | None = None, dice: TypedDice = None) -> Done[Turned]:
    """End the present combatant's turn. After the last, a GM's call runs the end phase and rolls initiative again.

    With `after`, the call is refused unless it is still that combatant's turn.
    """
    with editing(actor, ENCOUNTERS, encounter_id, Right.VIEW) as (change, encounter):
        require_running(encounter)
        scene = scene_of(change.viewer, encounter, everyone=change.by_gm)
        seat, rolls = scene.next_up, tuple[Result, ...]()
        if not (change.by_gm or (seat and seat.controlled)):
            raise Forbidden("A player can end only their own character's turn.")
        if not encounter.turn:
            raise Conflict("Roll initiative first.")
        if after and (seat is None or seat.id != after):
            raise Conflict("That turn has already passed.")
        if seat and (not change.by_gm or any(other.waits_to_act for other in scene.seats if other is not seat)):
            _pass_on(change, scene, seat)
        else:
            bled = _end_phase(change, scene)
            rolls = _begin_turn(change, scene_of(change.viewer, encounter), encounter.turn + 1, dice, bled)
    return change.done(Turned(encounter, rolls))


def require_running(encounter: Encounter) -> None:
    if encounter.ended:
        raise Conflict("This encounter has ended. Resume it first.")


def roll_for(change: Change, seats: Sequence[Seat], dice: TypedDice = None) -> tuple[Result, ...]:
    """Give these combatants their initiative."""
    by_name = {key: seat.name for seat in seats for key in (names.fold(seat.name), names.fold(str(seat.id)))}
    typed = {}
    for key, faces in (dice or {}).items():
        if names.fold(key) not in by_name:
            raise names.unknown("combatant", key, (seat.name for seat in seats), f"dice.{key}")
        typed[by_name[names.fold(key)]] = faces
    roller = change.roller(typed)
    rolls = tuple(Result(s.fighter.initiative, roller.roll(s.name, s.fighter.initiative.pool)) for s in seats)
    change.update_all(
        (seat.combatant, {"initiative": result.total, "tie_break": seat.fighter.reflexes})
        for seat, result in zip(seats, rolls, strict=True)
    )
    return rolls


def _pass_on(change: Change, scene: Scene, seat: Seat) -> None:
    """A GM's call after the last who is seen would begin a new turn, so a line there would betray the hidden."""
    change.update(seat.combatant, acted=True)
    only_hidden_left = change.by_gm and all(other.combatant.hidden for other in scene.seats if other.waits_to_act)
    text = f"{seat.name} is done"
    log(change, scene.encounter, text, "" if seat.combatant.hidden or only_hidden_left else text)
    change.entry.topic = PASSING_TOPIC


def _begin_turn(change: Change, scene: Scene, turn: int, dice: TypedDice, lines: Sequence[Line]) -> tuple[Result, ...]:
    encounter = scene.encounter
    if not scene.seats:
        raise Conflict("Add some combatants first.")
    rolls = roll_for(change, scene.seats, dice)
    change.update_all((seat.combatant, FRESH_TURN) for seat in scene.seats)
    change.update(encounter, turn=turn)
    text = f"Turn {turn}: initiative rolled"
    public = tuple(line for seat, line in lines if not seat.combatant.hidden)
    log(change, encounter, Report(text, lines=tuple(line for _, line in lines)), Report(text, lines=public))
    return rolls


def _end_phase(change: Change, scene: Scene) -> list[Line]:
    bleeding = [seat for seat in scene.seats if seat.fighter.is_bleeding]
    after = [wounds.strain(seat.fighter.health, damage=1).after for seat in bleeding]
    store_all(change, zip((seat.combatant.character for seat in bleeding), after, strict=True))
    lines = []
    for seat, health in zip(bleeding, after, strict=True):
        worse = seat.fighter.new_states(health)
        lines.append((seat, f"{seat.name} loses blood and is {worse[0]}." if worse else f"{seat.name} loses blood."))
    return lines
