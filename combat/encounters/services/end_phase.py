"""The step that closes a turn: bleeding, lasting damage, and whatever runs out."""

from collections.abc import Iterator, Mapping

from characters.health.rules.wounds import HARM_ROLLS
from characters.health.services import store_all
from combat.encounters.reactions import REACTIONS, Moment, Sequel
from combat.encounters.selectors import Scene, Seat
from combat.encounters.services import marks
from combat.fighters.rules.upkeep import Toll, Upkeep, upkeep
from core.dice.checks import Result
from core.dice.roller import Roller, Typed, TypedDice, plain_name
from core.journal.change import Change
from core.journal.reports import Report, without_terms
from core.rulebook import names
from core.spelling import listing

SEPARATOR = ": "


def split_dice(dice: TypedDice) -> tuple[dict[str, Typed], dict[str, Typed]]:
    """Those for the end phase, named like "Guard 1: consciousness", and the rest."""
    typed = dict(dice or {})
    rolls = {*HARM_ROLLS, *(name for each in REACTIONS for name in each.rolls)}
    own = [key for key in typed if SEPARATOR in key and plain_name(key.rpartition(SEPARATOR)[2]) in rolls]
    return {key: typed.pop(key) for key in own}, typed


def run(change: Change, scene: Scene, dice: Mapping[str, Typed]) -> tuple[Report, Report]:
    """Returns what happened, for the GM and for the players. The caller gives both their headline."""
    encounter, roller = scene.encounter, change.roller(_by_seat(scene, dice))
    due = [
        (seat, _upkeep(seat, encounter.turn, roller))
        for seat in scene.seats
        if seat.fighter.is_bleeding or seat.fighter.stance.statuses
    ]
    # As the players see them: nobody's own, and none who is hidden.
    in_sight = [(Seat(seat.combatant, controlled=False), each) for seat, each in due if not seat.combatant.hidden]
    passed = encounter.note and encounter.note_last_turn is not None and encounter.note_last_turn <= encounter.turn
    closing = [f"Over: {encounter.note}."] if passed else []
    full = Report("", _checks(due), (*(line for pair in due for line in _lines(*pair)), *closing))
    open_checks = _checks([(seat, each) for seat, each in in_sight if not seat.is_foe])
    public_lines = (*(line for pair in in_sight for line in _lines(*pair)), *closing)

    store_all(change, ((seat.combatant.character, each.after) for seat, each in due))
    sequel = _react(Moment(change, scene, roller), [seat for seat, each in due if each.tolls])
    expired = {status.id for _, each in due for status in each.expired}
    change.delete_all([mark for seat, _ in due for mark in seat.combatant.marks.all() if mark.pk in expired])
    marks.end_holds(change, [seat.combatant for seat, each in due if each.tolls and each.after.down])
    if passed:
        change.update(encounter, note="", note_last_turn=None)
    return sequel.after(full), sequel.after_public(Report("", tuple(map(without_terms, open_checks)), public_lines))


def _upkeep(seat: Seat, turn: int, roller: Roller) -> Upkeep:
    with roller.about(str(seat.id)):
        return upkeep(seat.fighter, turn, roller)


def _react(moment: Moment, harmed: list[Seat]) -> Sequel:
    for seat in harmed:
        vars(seat).pop("fighter", None)  # its rows are current, so working it out again asks for none
    for each in REACTIONS:
        each.end_phase(moment)
    return moment.sequel


def _by_seat(scene: Scene, dice: Mapping[str, Typed]) -> dict[str, Typed]:
    known = {names.fold(key): seat.id for seat in scene.seats for key in (seat.name, str(seat.id))}
    typed = {}
    for key, faces in dice.items():
        who, _, roll = key.rpartition(SEPARATOR)
        if names.fold(who) not in known:
            raise names.unknown("combatant", who, (seat.name for seat in scene.seats), f"dice.{key}")
        typed[f"{known[names.fold(who)]}{SEPARATOR}{roll}"] = faces
    return typed


def _checks(due: list[tuple[Seat, Upkeep]]) -> tuple[Result, ...]:
    return tuple(result.made_by(seat.name) for seat, each in due for toll in each.tolls for result in toll.checks)


def _lines(seat: Seat, due: Upkeep) -> Iterator[str]:
    """Only what the seat's viewer may know."""
    if seat.shows_states:
        yield from (_harm(seat, toll) for toll in due.tolls)
    known = (each for each in due.expired if seat.by_gm or not (each.secret or each.private))
    if ended := [each.name for each in known if each.worth_telling]:
        yield f"Over for {seat.name}: {listing(ended)}."


def _harm(seat: Seat, toll: Toll) -> str:
    taken = {name: n for name, n in (("damage", toll.damage), ("fatigue", toll.fatigue)) if n} or {"damage": 0}
    amount = listing([f"{n} {name}" if seat.shows_numbers else name for name, n in taken.items()])
    if toll.cause is None:
        source = " from bleeding"
    else:
        source = f" from {toll.cause.name}" if seat.by_gm or not toll.cause.secret else ""
    worse = f" and is {listing(toll.new_states)}" if toll.new_states else ""
    return f"{seat.name} takes {amount}{source}{worse}."
