from collections.abc import Sequence
from uuid import UUID

from combat.battlefield.arena import require_arena
from combat.battlefield.rules.grid import Cell, Facing
from combat.battlefield.rules.routes import Route
from combat.battlefield.services.units import columns_of
from combat.battles.rules.turn import Gait
from combat.battles.services.acting import acting, log
from combat.battles.services.moving import MOVING, make_move, planned
from core.errors import Invalid
from core.outcome import Done
from core.users.models import User


def move_to(
    *,
    actor: User,
    participant_id: UUID,
    cell: Cell | None = None,
    facing: Facing | None = None,
    gait: Gait | None = None,
    via: Sequence[Cell] = (),
) -> Done[Route]:
    """Move over the map by the cheapest route through `via`, which sets the gait, the distance moved and the cover.

    Left out, the `cell` is its own, the `facing` is the cheapest and the `gait` is the first that will do.
    """
    with acting(actor, participant_id, *MOVING) as (change, board, piece):
        arena = require_arena(board)
        for waypoint in via:
            arena.require(waypoint, "via")
        mover = arena.mover(piece, via)
        cell = cell or mover.start.cell
        arena.require(cell)
        route = mover.route(cell, facing, gait)
        if via and route.gait is Gait.JUMPING:
            raise Invalid("A jump goes straight to its hex.", field="via")
        way = planned(board, piece) if route.gait is Gait.STATIONARY else mover.move(route)
        change.warn(*mover.objections(route))
        make_move(change, board, piece, way, arena.ground[cell].cover_for(mover.drive))
        change.update(piece.participant, **columns_of(route.end))
        log(change, board.battle, f"{change.entry.text}: at {cell}, facing {route.facing}")
    return change.done(route)
