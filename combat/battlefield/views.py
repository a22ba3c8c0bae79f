from collections.abc import Mapping
from typing import Any

from combat.battlefield.arena import Arena
from combat.battlefield.drawing import draw
from combat.battlefield.grants import grants
from combat.battlefield.panel import MapPanel
from combat.battlefield.rules.landscape import SHEET_COLUMNS, SHEET_ROWS, Landscape
from combat.battles.board import Piece
from combat.battles.rules.turn import Phase
from combat.cards.table import Table


def map_context(
    arena: Arena | None,
    query: Mapping[str, object],
    moment: str,
    piece: Piece | None,
    target: Piece | None = None,
    cards: Table | None = None,
) -> dict[str, Any]:
    """The map's part of a battle's page, for the unit and the target that its panel is on."""
    context: dict[str, Any] = {"landscapes": list(Landscape), "sheet_size": (SHEET_COLUMNS, SHEET_ROWS)}
    if arena:
        asked = query if query.get("_moment") == moment else {}
        granted = grants(cards) if cards else []
        editing = (arena.board.by_gm or bool(granted)) and query.get("_map") == "edit"
        if arena.board.phase is Phase.SETUP:
            piece = _to_deploy(arena, asked)
        panel = MapPanel(arena, None if editing else piece, target, asked, moment)
        context |= {"map": panel, "map_drawing": draw(panel), "editing_map": editing, "map_grants": granted}
        brushes = dict.fromkeys(brush for grant in granted for brush in grant.brushes)
        context["map_brushes"] = [] if arena.board.by_gm else list(brushes)
    return context


def _to_deploy(arena: Arena, asked: Mapping[str, object]) -> Piece | None:
    """Before initiative there is no panel, so the map goes through the units by itself."""
    named = (piece for piece in arena.board.pieces if str(piece.id) == asked.get("_unit"))
    return next((piece for piece in (*named, *arena.unplaced) if piece.controlled), None)
