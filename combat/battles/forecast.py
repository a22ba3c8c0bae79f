"""What ending the phase would do, so that its rolls can be shown with their odds, and typed."""

from collections.abc import Sequence

from combat.battles.board import Board
from combat.battles.rules.fate import Fate
from combat.battles.rules.referee import Doomsayer, DueRoll, Forecaster, FurtherRoll, Referee
from combat.battles.rules.turn import Phase
from combat.battles.rules.unit import Unit


def rolls_due(board: Board) -> list[DueRoll]:
    """A failure brings further ones."""
    _rehearse(board, forecaster := Forecaster(board.house))
    return forecaster.due


def further_rolls(board: Board, due: Sequence[DueRoll]) -> list[FurtherRoll]:
    _rehearse(board, doomsayer := Doomsayer(board.house))
    listed = {roll.name for roll in due}
    return [roll for name, roll in doomsayer.rolls.items() if name not in listed]


def doomed(board: Board) -> list[Unit]:
    """Those that will be destroyed even if every check is passed, with open criticals picked for their players."""
    fates = _rehearse(board, Forecaster(board.house))
    return [fate.unit for fate in fates if fate.unit.destroyed and not fate.before.destroyed]


def rolls_of_a_fall(board: Board, unit: Unit) -> list[FurtherRoll]:
    fate = Fate(unit, doomsayer := Doomsayer(board.house))
    fate.fall()
    fate.conclude()
    return list(doomsayer.rolls.values())


def _rehearse(board: Board, referee: Referee) -> list[Fate]:
    units, ends_turn = board.units if board.battle.under_way else [], board.phase is Phase.HALF_MOVE
    return [Fate(unit, referee).settle(board.hurts_on(unit.id), ends_turn=ends_turn) for unit in units]
