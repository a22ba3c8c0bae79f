"""Giving a battle its map, painting it, and taking it away."""

import secrets
from collections.abc import Sequence
from typing import Any
from uuid import UUID

from combat.battlefield.arena import Arena, arena_of, require_arena
from combat.battlefield.grants import grants
from combat.battlefield.models import Battlefield, PaintedHex
from combat.battlefield.rules.grid import Cell
from combat.battlefield.rules.landscape import SHEET_COLUMNS, SHEET_ROWS, Landscape
from combat.battlefield.rules.terrain import Ground, Terrain
from combat.battlefield.services.units import OFF_THE_MAP, stand
from combat.battles.services.acting import editing_battle, log
from combat.cards.table import table_of
from core.access.claims import Right
from core.advice import note
from core.errors import Forbidden
from core.journal.change import Change
from core.outcome import Done
from core.spelling import listing
from core.users.models import User


def lay_out(*, actor: User, battle_id: UUID, landscape: Landscape | None = None, **values: Any) -> Done[Arena]:
    """Give a battle a map, or change the one that it has. Paint and units stay, unless it shrinks from under them.

    A blank `seed` picks one at random.
    """
    with editing_battle(actor, battle_id) as (change, board):
        if landscape:
            values["landscape"] = landscape.value
        if values.get("seed") == "":
            values["seed"] = _any_seed()
        if before := arena_of(board):
            change.update(battlefield := before.battlefield, **values)
        else:
            usual = {"columns": SHEET_COLUMNS, "rows": SHEET_ROWS, "landscape": Landscape.BLANK.value}
            battlefield = change.create(Battlefield(battle=board.battle, **usual | {"seed": _any_seed()} | values))
        generated = battlefield.generated
        change.delete_all([row for row in board.battle.painted_hexes.all() if row.cell not in generated])
        _resettle(change, require_arena(board), before.ground if before else {})
        if change.wrote:
            size = f"{battlefield.columns} by {battlefield.rows} hexes"
            log(change, board.battle, f"{board.battle} gets a map of {size} ({battlefield.landscape})")
    return change.done(require_arena(board))


def remove(*, actor: User, battle_id: UUID) -> Done[None]:
    """Take a battle's map away, with its paint and the units' places. Ranges are typed from then on."""
    with editing_battle(actor, battle_id) as (change, board):
        battlefield = require_arena(board).battlefield
        change.update_all((piece.participant, OFF_THE_MAP) for piece in board.pieces)
        change.delete_all(list(board.battle.painted_hexes.all()))
        change.delete_all([battlefield])
        log(change, board.battle, f"{board.battle} goes on without a map")
    return change.done(None)


def paint(*, actor: User, battle_id: UUID, cells: Sequence[Cell], terrain: Terrain | None = None) -> Done[Arena]:
    """Paint one stroke. Without a `terrain`, its hexes go back to what was generated.

    A player needs a Natural Fortress or Unstable Geology in play, and uses up one of its `strokes`.
    """
    with editing_battle(actor, battle_id, Right.VIEW) as (change, board):
        grant = next((each for each in grants(table_of(board)) if terrain in each.brushes), None)
        if not (grant or change.by_gm):
            raise Forbidden("Only a GM can paint that. A player needs a card in play that changes the ground.")
        before = require_arena(board)
        for cell in cells:
            before.require(cell, "cells")
        wanted = dict.fromkeys(cells)
        stored = {row.cell: row for row in board.battle.painted_hexes.all() if row.cell in wanted}
        if terrain:
            change.update_all((row, {"terrain": terrain.key}) for row in stored.values())
            fresh = (cell for cell in wanted if cell not in stored)
            change.create_all([PaintedHex(battle=board.battle, terrain=terrain.key, **at._asdict()) for at in fresh])
        else:
            change.delete_all(list(stored.values()))
        after = require_arena(board)
        _resettle(change, after, before.ground)
        if change.wrote:
            done = f"{terrain.name} is painted on" if terrain else "Paint is taken off"
            text = f"{done} {cells[0] if len(wanted) == 1 else f'{len(wanted)} hexes'}"
            if grant:
                change.update(grant.dealt, strokes=grant.dealt.strokes - 1)
                text += f", for {grant.dealt}"
            log(change, board.battle, text)
    return change.done(after)


def _resettle(change: Change, arena: Arena, before: Ground) -> None:
    """Units take the cover of new ground under them, and leave the map if there is none."""
    spots = ((piece, (piece.participant.column, piece.participant.row)) for piece in arena.board.pieces)
    lost = [piece for piece, spot in spots if all(spot) and spot not in arena.ground]  # the withdrawn among them
    change.update_all((piece.participant, OFF_THE_MAP) for piece in lost)
    if lost:
        change.warn(note("Map", f"Left off the smaller map: {listing([piece.name for piece in lost])}."))
    shifted = [(piece, pose) for piece, pose in arena.placed if before.get(pose.cell) != arena.ground[pose.cell]]
    stand(change, arena, shifted)


def _any_seed() -> str:
    return secrets.token_hex(3)
