"""The list of units, and what a GM may add to it."""

from dataclasses import dataclass
from typing import Any

from django.http import QueryDict

from combat.battles.board import Board, Piece
from combat.battles.models import Side
from combat.battles.rules.turn import Arm, Gait
from combat.designs.selectors import suggestions
from combat.machines import selectors as machines
from combat.machines.rules.crew import Quality
from core.records import name_search
from core.users.models import User

MOST_OFFERED = 6


@dataclass(frozen=True)
class Line:
    piece: Piece
    due: bool
    incoming: int  # points that have yet to land

    @property
    def caption(self) -> str:
        unit = self.piece.unit
        gait = "" if unit.gait is Gait.STATIONARY else f"{unit.gait.label.lower()} {unit.moved}"
        cover = "" if unit.cover == "open" else unit.cover.label.lower()
        parts = (gait, cover, f"heat {unit.heat}" if unit.heat else "", "done" if unit.acted else "")
        return "" if unit.out else " · ".join(filter(None, parts))

    @property
    def percent_left(self) -> int:
        condition = self.piece.unit.condition
        whole = sum(plate.points for plate in condition.plates.values())
        return 100 * sum(map(condition.points_left, condition.plates)) // max(1, whole)


def forces_of(board: Board) -> list[tuple[Side, list[Line]]]:
    """Each side with its units, in the order in which they move."""
    ordered = sorted(board.pieces, key=lambda piece: (piece.unit.out, list(Arm).index(piece.unit.arm)))
    lines = [
        Line(piece, piece in board.due, sum(harm.points for harm in board.harms if harm.target_id == piece.id))
        for piece in ordered
    ]
    return [(side, [line for line in lines if line.piece.side == side]) for side in board.sides]


def recruits_context(board: Board, query: QueryDict) -> dict[str, Any]:
    campaign_id, named = board.battle.campaign_id, name_search(query.get("q", ""))
    idle = (
        machines.visible(board.viewer).filter(named, campaign=campaign_id).exclude(participations__battle=board.battle)
    )
    empty = (side for side in board.sides if not any(piece.side == side for piece in board.pieces))
    asked = (side for side in board.sides if str(side.pk) == query.get("side"))
    return {
        "joining": next(asked, None) or next(empty, None) or next(reversed(board.sides), None),
        "idle_machines": idle.exclude(design=None).order_by("secret", "search_name")[:MOST_OFFERED],
        "designs": suggestions(board.viewer, campaign_id, query.get("q", ""), MOST_OFFERED),
        "qualities": list(Quality),
        "members": User.objects.filter(memberships__campaign=campaign_id, memberships__role="player").order_by(
            "username"
        ),
    }


def opened_context(board: Board, query: QueryDict) -> dict[str, Any]:
    """The unit whose record is open, with the states that a GM can switch on it."""
    piece = next((each for each in board.pieces if str(each.id) == query.get("_open")), None)
    if piece is None:
        return {}
    unit = piece.unit
    switches = [("acted", "Done in this phase", unit.acted)]
    if unit.is_mech:
        switches += [("prone", "Prone", unit.prone), ("shut_down", "Shut down", unit.shut_down)]
    if unit.arm is Arm.INFANTRY:
        switches.append(("shaken", "Shaken", unit.shaken))
    if not unit.crew.has_sheet:
        switches.append(("knocked_out", "Crew unconscious", unit.crew.unconscious))
    return {"opened": piece, "switches": switches, "gaits": list(Gait)}
