"""What the panel's own modes show before anything is done."""

from typing import Any

from rest_framework.exceptions import ValidationError

from combat.battle_screen.panel import Panel
from combat.battles.board import Board
from combat.battles.forecast import rolls_of_a_fall
from combat.battles.inputs import FootingInput, UnitMoveInput
from combat.battles.rules import moves
from combat.battles.rules.footing import upright_check
from combat.battles.rules.turn import Gait, Phase
from combat.battles.services.acting import turn_advice
from combat.battles.services.moving import MOVING, planned
from core.web.inputs import Data, Input


def steps_context(board: Board, panel: Panel | None) -> dict[str, Any]:
    shown = {"move": _move, "footing": _footing}.get(panel.mode.key) if panel else None
    return {"step": shown(board, panel)} if panel and shown else {}


def _move(board: Board, panel: Panel) -> dict[str, Any]:
    piece, unit, phase = panel.piece, panel.piece.unit, board.phase
    typed = _typed(UnitMoveInput, panel)
    cover = typed.pop("cover", unit.cover)
    move = planned(board, piece, **typed)
    gaits = [Gait.CRUISING, Gait.TOP_SPEED, *([Gait.JUMPING] if unit.blueprint.jump else [])]
    return {
        "move": move,
        "cover": cover,
        "gaits": [(gait, unit.allowance(gait, phase)) for gait in ([] if phase is Phase.HALF_MOVE else gaits)],
        "cost": moves.cost(unit, move),
        "allowed": unit.allowance(move.gait, phase),
        "speed": unit.speed(move.gait),
        "advice": [*turn_advice(board, piece, *MOVING), *moves.objections(unit, move, phase)],
    }


def _footing(board: Board, panel: Panel) -> dict[str, Any]:
    unit, own = panel.piece.unit, _typed(FootingInput, panel).get("modifiers", ())
    return {
        "check": upright_check(unit, *own, label="Stand up" if unit.prone else "Stay upright"),
        "further": rolls_of_a_fall(board, unit),
        "advice": list(turn_advice(board, panel.piece, *MOVING)) if unit.prone else [],
    }


def _typed(takes: type[Input], panel: Panel) -> Data:
    """What is half typed shows as nothing. Saving it names the fault."""
    try:
        return takes.read_query(panel.chosen)
    except ValidationError:
        return {}
