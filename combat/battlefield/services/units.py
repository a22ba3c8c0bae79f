"""Putting units on the map, which costs them no movement."""

from collections.abc import Sequence
from itertools import chain
from uuid import UUID

from combat.battlefield.arena import Arena, drive_of, require_arena
from combat.battlefield.rules.deployment import line_up
from combat.battlefield.rules.grid import Cell, Facing, Pose
from combat.battles.board import Piece
from combat.battles.rules.turn import Phase
from combat.battles.services.acting import editing_battle, editing_piece, log
from core.advice import breach
from core.errors import Conflict, Forbidden
from core.journal.change import Change
from core.outcome import Done
from core.spelling import listing
from core.users.models import User

OFF_THE_MAP = {"column": None, "row": None, "facing": 0}


def deploy(*, actor: User, battle_id: UUID, everyone: bool = False) -> Done[Arena]:
    """Line the sides up on opposite edges. Units that are on the map stay where they are, unless `everyone`."""
    with editing_battle(actor, battle_id) as (change, board):
        arena = require_arena(board)
        pieces = [piece for piece in board.pieces if not piece.unit.out] if everyone else arena.unplaced
        if not pieces:
            raise Conflict("There are no units left to deploy.")
        sides = [[piece for piece in pieces if piece.side == side] for side in board.sides]
        taken = {pose.cell for piece, pose in arena.placed if piece not in pieces}
        lines = line_up(arena.ground, [[drive_of(piece) for piece in side] for side in sides], taken)
        stand(change, arena, list(zip(chain(*sides), chain(*lines), strict=True)))
        if change.wrote:
            names = listing([side.name for side, own in zip(board.sides, sides, strict=True) if own])
            log(change, board.battle, f"Deployed on the map: {names}")
    return change.done(require_arena(board))


def place(*, actor: User, participant_id: UUID, cell: Cell | None, facing: Facing | None = None) -> Done[Arena]:
    """Put a unit in a hex without spending its move, or with a null `cell` take it off the map.

    Once the battle has begun, a player can only place a unit that is not yet on the map.
    """
    with editing_piece(actor, participant_id) as (change, board, piece):
        arena = require_arena(board)
        if not may_place(arena, piece):
            raise Forbidden("Once the battle has begun, only a GM can shift a unit without moving it.")
        if cell is None:
            change.update(piece.participant, **OFF_THE_MAP)
            text = f"{piece} is taken off the map"
        else:
            arena.require(cell)
            pose = Pose(cell, facing or usual_facing(arena, piece, cell))
            stand(change, arena, [(piece, pose)])
            if other := arena.others(piece).get(cell):
                change.warn(breach("One unit to a hex", f"{other} is already at {cell}."))
            text = f"{piece} is placed at {cell}, facing {pose.facing}"
        if change.wrote:
            log(change, board.battle, text)
    return change.done(require_arena(board))


def may_place(arena: Arena, piece: Piece) -> bool:
    free = arena.board.phase is Phase.SETUP or piece.id not in arena.poses
    return arena.board.by_gm or (piece.controlled and free)


def usual_facing(arena: Arena, piece: Piece, cell: Cell) -> Facing:
    """As it faces already, or else towards the middle."""
    if pose := arena.poses.get(piece.id):
        return pose.facing
    return cell.facing(Cell((arena.battlefield.columns + 1) // 2, (arena.battlefield.rows + 1) // 2))


def stand(change: Change, arena: Arena, places: Sequence[tuple[Piece, Pose]]) -> None:
    """Store where units are, and the cover that they have there."""
    updates = []
    for piece, pose in places:
        terrain, drive = arena.ground[pose.cell], drive_of(piece)
        if terrain.bars(drive, small=piece.unit.fits_in_fortress):
            change.warn(breach("Terrain", f"{terrain.name} at {pose.cell} is closed to {piece}."))
        updates.append((piece.participant, {**columns_of(pose), "cover": terrain.cover_for(drive).value}))
    change.update_all(updates)


def columns_of(pose: Pose) -> dict[str, int]:
    return {**pose.cell._asdict(), "facing": pose.facing.sixths}
