"""Attacks on the battle's page."""

from typing import Any

from combat.battle_screen.panel import Panel
from combat.battles.board import Board
from combat.gunnery.panels import attack_panel, recent_salvos
from combat.gunnery.plans import Measure
from combat.gunnery.selectors import open_criticals


def attacks_context(board: Board, panel: Panel | None, measure: Measure) -> dict[str, Any]:
    context: dict[str, Any] = {"criticals": open_criticals(board), "salvos": recent_salvos(board)}
    if panel and panel.mode.key in ("fire", "close"):
        context["aiming"] = attack_panel(board, panel.piece, panel.chosen, measure, close=panel.mode.key == "close")
    return context
