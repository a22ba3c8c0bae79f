"""Whose panel the page shows, and in which mode."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from django.http import QueryDict

from combat.battles.board import Board, Piece
from combat.battles.rules.turn import Phase


@dataclass(frozen=True, slots=True)
class Mode:
    key: str
    label: str
    template: str  # it holds its own form, which includes `combat/battles/_keep.html`
    phases: tuple[Phase, ...] = ()  # in which the panel opens on it


MODES = (
    Mode("move", "Move", "combat/battles/_move.html", (Phase.MOVE, Phase.HALF_MOVE)),
    Mode("fire", "Fire", "combat/gunnery/_attack.html", (Phase.FIRE,)),
    Mode("close", "Close combat", "combat/gunnery/_attack.html", (Phase.CLOSE,)),
    Mode("footing", "Footing", "combat/battles/_footing.html"),
)


@dataclass(frozen=True)
class Panel:
    piece: Piece
    mode: Mode
    modes: tuple[Mode, ...]
    moment: str
    chosen: QueryDict  # what its form holds
    idle: bool  # then it offers no form, so that a stray Enter cannot replace a move

    @property
    def query(self) -> str:
        """Leads back to this unit's panel, for as long as the moment lasts."""
        return f"?_moment={self.moment}&_unit={self.piece.id}"


def moment_of(board: Board) -> str:
    """It changes with the phase, and when one of the viewer's units is done."""
    done = sum(piece.controlled and piece.unit.acted for piece in board.pieces)
    return f"{_phase_mark(board)}{done}"


def _phase_mark(board: Board) -> str:
    return f"{board.battle.turn}-{board.phase}-"


def _moment_for(board: Board, query: QueryDict) -> str:
    """Choices in the address lapse with their moment, unless their unit has yet to go.

    So a GM who is aiming is not moved on when a player fires.
    """
    asked = query.get("_moment", "")
    unfinished = any(str(piece.id) == query.get("_unit") for piece in board.waiting)
    return asked if unfinished and re.fullmatch(rf"{_phase_mark(board)}[0-9]+", asked) else moment_of(board)


def panel_for(board: Board, query: QueryDict) -> Panel | None:
    own = [piece for piece in board.pieces if piece.controlled]
    if not (own and board.battle.under_way):
        return None
    moment = _moment_for(board, query)
    chosen = query if query.get("_moment") == moment else QueryDict()
    asked = (piece for piece in own if str(piece.id) == chosen.get("_unit"))
    likely = (piece for piece in (board.next_up, *board.waiting) if piece and piece.controlled)
    piece = next(asked, None) or next(likely, None) or min(own, key=lambda each: each.unit.out)
    modes = tuple(mode for mode in MODES if piece.unit.is_mech or mode.key not in ("footing", "close"))
    idle = piece not in board.waiting and not chosen
    return Panel(piece, _mode(board, piece, modes, chosen), modes, moment, chosen, idle)


def _mode(board: Board, piece: Piece, modes: tuple[Mode, ...], chosen: Mapping[str, object]) -> Mode:
    rising = piece.unit.can_rise and board.phase.is_for_moving
    wanted = chosen.get("_mode") or ("footing" if rising else "")
    usual = next((mode for mode in modes if board.phase in mode.phases), modes[0])
    return next((mode for mode in modes if mode.key == wanted), usual)
