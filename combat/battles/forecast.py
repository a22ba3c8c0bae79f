"""What ending the phase would do, so that its rolls can be shown with their odds, and typed."""

from combat.battles.board import Board
from combat.battles.rules.fate import Fate
from combat.battles.rules.referee import DueRoll, Forecaster
from combat.battles.rules.turn import Phase


def rolls_due(board: Board) -> list[DueRoll]:
    """A failure brings further ones."""
    forecaster, ends_turn = Forecaster(board.house), board.phase is Phase.HALF_MOVE
    units = board.units if board.battle.under_way else []
    for unit in units:
        Fate(unit, forecaster).settle(board.hurts_on(unit.id), ends_turn=ends_turn)
    return forecaster.due
