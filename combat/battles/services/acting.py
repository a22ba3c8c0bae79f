"""What every change to a battle shares."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from uuid import UUID

from django.db.models import Max

from combat.battles.board import Board, Piece, board_of
from combat.battles.models import Battle, Critical, Harm
from combat.battles.rules.harm import Hurt
from combat.battles.rules.turn import Phase
from combat.battles.selectors import BATTLES, PARTICIPANTS
from core import limits
from core.access.claims import Right
from core.advice import Advice, breach
from core.errors import Conflict, Forbidden
from core.journal.change import Change, editing
from core.journal.reports import Report
from core.spelling import listing
from core.users.models import User


@contextmanager
def editing_battle(actor: User, battle_id: UUID, need: Right = Right.RUN) -> Iterator[tuple[Change, Board]]:
    with editing(actor, BATTLES, battle_id, need) as (change, battle):
        yield change, board_of(change.viewer, battle)


@contextmanager
def editing_piece(actor: User, participant_id: UUID, need: Right = Right.PLAY) -> Iterator[tuple[Change, Board, Piece]]:
    with editing(actor, PARTICIPANTS, participant_id, Right.RUN if need is Right.RUN else Right.VIEW) as (change, row):
        board = board_of(change.viewer, row.battle)
        piece = board.by_id[row.pk]
        if need is Right.PLAY and not piece.controlled:
            raise Forbidden("Only its player, its side's commander or a GM can do that.")
        change.rely_on(piece.participant.machine)
        yield change, board, piece


@contextmanager
def acting(actor: User, participant_id: UUID, *phases: Phase) -> Iterator[tuple[Change, Board, Piece]]:
    """Begin a unit's action, which belongs in one of `phases`. Acting out of turn gives advice."""
    with editing_piece(actor, participant_id) as (change, board, piece):
        require_under_way(board.battle)
        change.warn(*turn_advice(board, piece, *phases))
        yield change, board, piece


def require_under_way(battle: Battle) -> None:
    if not battle.under_way:
        raise Conflict("This battle has ended." if battle.ended else "Roll initiative first.")


def turn_advice(board: Board, piece: Piece, *phases: Phase) -> Iterator[Advice]:
    if piece.unit.helpless:
        yield breach("Out of action", f"{piece} is {piece.unit.helpless}.")
    elif board.phase not in phases:
        proper = listing([phase.label.lower() for phase in phases], "or")
        yield breach(
            "Phases", f"That belongs in the {proper} phase, and this is the {board.phase.label.lower()} phase."
        )
    elif piece.unit.acted:
        yield breach("Turn order", f"{piece} has already had its go in this phase.")
    elif board.phase.is_for_moving and board.due and piece not in board.due:
        yield breach("Turn order", f"{board.due[0].side} should move one of its {board.due[0].unit.arm.plural} first.")


def log(change: Change, battle: Battle, report: Report | str, public: Report | str | None = None) -> None:
    """Players read the same, or `public` if that is given, and nothing of a hidden battle."""
    change.rely_on(battle)
    change.describe(report, public="" if battle.hidden else report if public is None else public)


def inflict(
    change: Change, board: Board, blows: Sequence[tuple[Piece, Hurt]], source: Piece | None = None
) -> list[Harm]:
    """Store what attacks did to their targets, to land when the phase ends."""
    battle = board.battle
    last = battle.harms.aggregate(last=Max("number", default=0))["last"]
    harms = [
        Harm(
            battle=battle,
            number=number,
            target=target.participant,
            source=source.participant if source else None,
            cause=hurt.cause[: limits.NAME_LENGTH],
            location=hurt.location.value,
            points=hurt.points,
            destroys=hurt.destroys,
            shakes=hurt.shakes,
            close=hurt.close,
        )
        for number, (target, hurt) in enumerate(blows, last + 1)
    ]
    change.create_all(harms)
    change.create_all(
        [
            Critical(battle=battle, harm=harm, number=number, picker=pick.picker.value, part=pick.part)
            for harm, (_, hurt) in zip(harms, blows, strict=True)
            for number, pick in enumerate(hurt.picks, 1)
        ]
    )
    vars(board).pop("harms", None)
    return harms
