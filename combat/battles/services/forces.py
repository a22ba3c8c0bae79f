"""Units joining and leaving a battle, and a GM's corrections to them."""

from collections.abc import Iterator, Sequence
from typing import Any
from uuid import UUID

from combat.battles.board import Board
from combat.battles.models import Battle, Participant, Side
from combat.battles.rules.turn import TURN, Cover, Gait
from combat.battles.services.acting import editing_battle, editing_piece, log
from combat.battles.services.rows import remove
from combat.designs import choosing
from combat.machines import selectors as machines
from combat.machines.models import Machine
from combat.machines.rules.crew import REGULAR_GUNNERY, REGULAR_PILOTING, Quality
from combat.machines.services import commission
from core.access.claims import Right
from core.advice import Advice, breach, note
from core.errors import Conflict, Forbidden, Invalid
from core.journal.change import Change
from core.outcome import Done
from core.records import differing
from core.spelling import listing, state_phrase
from core.users.models import User

MOST_UNITS = 200
PLAYERS_MAY_SET = {"cover", "withdrawn"}
LABELS = {"moved": "hexes moved", "knocked_out": "crew unconscious", "acted": "done"}


def add_units(
    *,
    actor: User,
    battle_id: UUID,
    side: str,
    machine_id: UUID | None = None,
    design: str = "",
    count: int = 1,
    name: str = "",
    quality: Quality = Quality.REGULAR,
) -> Done[list[Participant]]:
    """Add a machine from the hangar, or `count` new ones of a design. In mid-battle they are reinforcements."""
    with editing_battle(actor, battle_id) as (change, board):
        joined = board.side(side)
        if machine_id and not design:
            joining = [machines.chosen(change.viewer, board.battle.campaign_id, machine_id)]
        elif design and not machine_id:
            ratings = {"gunnery": REGULAR_GUNNERY + quality.modifier, "piloting": REGULAR_PILOTING + quality.modifier}
            joining = commission(change, choosing.chosen(change, design), count, name, secret=True, **ratings)
        else:
            raise Invalid("Give either a machine or a design.", field="machine")
        rows = enlist(change, board, joined, joining)
        who = listing([each.name for each in joining])
        log(change, board.battle, f"{'Reinforcements for' if board.battle.under_way else 'Joining'} {joined}: {who}")
    return change.done(rows)


def players_machines(battle: Battle) -> list[Machine]:
    """Those that a player character pilots, and that can take the field."""
    rows = machines.MACHINES.filter(pilot__isnull=False, campaign=battle.campaign_id, archived=False)
    fit = (
        each
        for each in rows
        if each.pilot and not each.pilot.is_npc and each.condition and not each.condition.destroyed
    )
    return list({each.pilot_id: each for each in fit}.values())[:MOST_UNITS]


def enlist(change: Change, board: Board, side: Side, joining: Sequence[Machine]) -> list[Participant]:
    present = {piece.participant.machine_id for piece in board.pieces}
    if len(present) + len(joining) > MOST_UNITS:
        raise Conflict(f"A battle holds at most {MOST_UNITS} units.")
    for machine in joining:
        if machine.design_id is None:
            raise Invalid(f"{machine} has no design yet. Match it with one in the hangar.", field="machine")
        if machine.pk in present:
            raise Invalid(f"{machine} is already in this battle.", field="machine")
    change.warn(*_doubts(board, joining))
    change.rely_on(*joining)
    first = max((piece.unit.number for piece in board.pieces), default=0) + 1
    rows = [
        Participant(battle=board.battle, side=side, machine=machine, number=number)
        for number, machine in enumerate(joining, first)
    ]
    change.create_all(rows)
    return rows


def edit_unit(*, actor: User, participant_id: UUID, **values: Any) -> Done[Participant]:
    """Withdraw it or set its cover. A GM may also correct its side, movement, heat and states."""
    with editing_piece(actor, participant_id) as (change, board, piece):
        if not change.by_gm and (values.keys() - PLAYERS_MAY_SET or values.get("withdrawn") is False):
            raise Forbidden("A player can set a unit's cover or withdraw it. The rest is for a GM.")
        row = piece.participant
        if "side" in values:
            values["side"] = board.side(values["side"])
        said = differing(row, {name: value for name, value in values.items() if name != "shaken"})
        columns = {name: value.value if isinstance(value, Gait | Cover) else value for name, value in said.items()}
        if values.get("shaken", piece.unit.shaken) != piece.unit.shaken:
            said["shaken"], columns["shaken_in"] = values["shaken"], board.battle.turn if values["shaken"] else None
        change.update(row, **columns)
        phrases = [
            state_phrase(LABELS.get(name, name), value.label.lower() if isinstance(value, Gait | Cover) else value)
            for name, value in said.items()
        ]
        if phrases:
            log(change, board.battle, f"{piece}: {', '.join(phrases)}")
    return change.done(row)


def remove_unit(*, actor: User, participant_id: UUID) -> Done[Participant]:
    """Take out a unit that has not fought. Its machine stays in the hangar."""
    with editing_piece(actor, participant_id, Right.RUN) as (change, board, piece):
        remove(change, piece.participant, f"{piece} has played a part in this battle. Withdraw it instead.")
        log(change, board.battle, f"{piece} is taken out of {board.battle}")
    return change.done(piece.participant)


def _doubts(board: Board, joining: Sequence[Machine]) -> Iterator[Advice]:
    busy = Participant.objects.filter(
        machine__in=joining, withdrawn=False, battle__phase__in=TURN, battle__archived=False
    )
    for row in busy.select_related("battle", "machine"):
        yield note("Hangar", f"{row.machine} is also fighting in {row.battle}.")
    pilots = {piece.participant.machine.pilot_id for piece in board.pieces if not piece.unit.out}
    for machine in joining:
        yield from machines.unreadiness(machine)
        if machine.pilot_id and machine.pilot_id in pilots:
            yield breach("Crews", f"{machine.pilot} is already at the controls of another unit here.")
    if len(joining) == 1 and (condition := joining[0].condition) and condition.destroyed:
        yield breach("Hangar", f"{joining[0]} is a wreck.")
