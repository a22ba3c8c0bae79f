"""A unit's own steps: moving, standing up, keeping its feet and ending its go."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from combat.battles.board import Board, Piece
from combat.battles.models import Participant
from combat.battles.rules import moves
from combat.battles.rules.footing import upright_check
from combat.battles.rules.heat import STANDING_HEAT
from combat.battles.rules.house import STANDING_COST
from combat.battles.rules.moves import Move
from combat.battles.rules.referee import ROLLS, roll_name
from combat.battles.rules.turn import TURN, Cover, Gait, Phase
from combat.battles.services.acting import acting, editing_piece, log, require_under_way
from combat.battles.services.fates import Reckoning
from combat.encounters.services.log import PASSING_TOPIC
from core.advice import breach
from core.dice.modifiers import Modifier
from core.dice.roller import TypedDice
from core.errors import Conflict
from core.journal.change import Change
from core.outcome import Done
from core.users.models import User

MOVING = (Phase.MOVE, Phase.HALF_MOVE)


def planned(board: Board, piece: Piece, gait: Gait | None = None, hexes: int = 0, turns: int = 0, **more: Any) -> Move:
    needed = moves.gait_needed(piece.unit, board.phase, hexes, turns, more.get("terrain", 0))
    return Move(gait or needed, hexes, turns, **more)


def move(*, actor: User, participant_id: UUID, cover: Cover | None = None, **way: Any) -> Done[Participant]:
    """Move, or make the half move. Left out, the gait is the slowest that will do. A second move replaces the first."""
    with acting(actor, participant_id, *MOVING) as (change, board, piece):
        make_move(change, board, piece, planned(board, piece, **way), cover)
    return change.done(piece.participant)


def make_move(change: Change, board: Board, piece: Piece, way: Move, cover: Cover | None = None) -> None:
    """Only the turn's first move counts for heat and for target numbers."""
    row, unit = piece.participant, piece.unit
    change.warn(*moves.objections(unit, way, board.phase), *moves.barred(unit, cover))
    values: dict[str, Any] = {"acted": row.acted or board.phase.is_for_moving, "cover": (cover or unit.cover).value}
    if board.phase is not Phase.HALF_MOVE:
        values |= {"gait": way.gait.value, "moved": way.hexes}
    change.update(row, **values)
    where = f", now in {'the ' * (cover is Cover.OPEN)}{cover.label.lower()}" if cover and cover != unit.cover else ""
    log(change, board.battle, f"{piece} {moves.in_words(unit, way)}{where}")


def finish(*, actor: User, participant_id: UUID) -> Done[Participant]:
    """End its go in this phase, doing nothing more."""
    with acting(actor, participant_id, *TURN) as (change, board, piece):
        change.update(piece.participant, acted=True)
        if change.wrote:
            log(change, board.battle, f"{piece} is done for the {board.phase.label.lower()} phase")
            change.entry.topic = PASSING_TOPIC
    return change.done(piece.participant)


def stand(*, actor: User, participant_id: UUID, modifiers: Sequence[Modifier] = (), **rolled: Any) -> Done[Participant]:
    """Try to stand up, with the roll to stay upright. A failure is another fall, and ends its go."""
    with acting(actor, participant_id, *MOVING) as (change, board, piece):
        unit = piece.unit
        if not unit.prone:
            raise Conflict(f"{piece} is not lying down.")
        if not unit.can_rise:
            change.warn(breach("Standing up", f"{piece} is too badly damaged to stand."))
        reckoning = _reckoning(change, board, piece, **rolled)
        stands = reckoning.referee.passes(unit, "upright", upright_check(unit, *modifiers, label="Stand up"))
        moving = board.phase is Phase.MOVE and unit.gait is Gait.STATIONARY
        tried = unit.but(
            prone=False,
            gait=Gait.CRUISING if moving else unit.gait,
            spent=unit.spent + board.house[STANDING_COST],
            heat_gained=unit.heat_gained + STANDING_HEAT,
            acted=unit.acted or not stands,
        )
        fate = reckoning.of(tried)
        if not stands:
            fate.fall()
            fate.conclude()
        reckoning.save()
        reckoning.tell(f"{piece} {'stands up' if stands else 'fails to stand up'}")
    return change.done(piece.participant)


def keep_footing(
    *, actor: User, participant_id: UUID, modifiers: Sequence[Modifier] = (), **rolled: Any
) -> Done[Participant]:
    """Roll to stay upright at once, for something that the table has ruled calls for it."""
    with editing_piece(actor, participant_id) as (change, board, piece):
        require_under_way(board.battle)
        if not piece.unit.is_mech or piece.unit.prone or piece.unit.out:
            raise Conflict("Only a standing 'Mech can fall.")
        reckoning = _reckoning(change, board, piece, **rolled)
        fate = reckoning.of(piece.unit)
        fate.test_footing(*modifiers)
        fate.conclude()
        reckoning.save()
        reckoning.tell(f"{piece} {'loses' if fate.unit.prone else 'keeps'} its footing")
    return change.done(piece.participant)


def _reckoning(
    change: Change, board: Board, piece: Piece, dice: TypedDice = None, margin: int | None = None
) -> Reckoning:
    """With one unit rolling, its dice need not be named by its number."""
    typed = dict(dice or {})
    own = {roll_name(name, piece.unit): faces for name, faces in typed.items() if name in ROLLS}
    return Reckoning(change, board, typed | own, {} if margin is None else {roll_name("upright", piece.unit): margin})
