"""Arcs and the line of sight, from the centre of one hex to the centre of another."""

from enum import StrEnum
from fractions import Fraction

from combat.battlefield.rules.grid import Cell, Facing, Offset, Pose, between
from combat.battlefield.rules.house import BLOCKING_SCREEN, LINE_OF_SIGHT
from combat.battlefield.rules.terrain import OPEN, Ground
from core.rulebook.house import HouseRules

HALF_TURN = 3
# By an arc's width in degrees: the squared cosine of half of it.
_EDGES = {120: Fraction(1, 4), 90: Fraction(1, 2)}


class Arc(StrEnum):
    FRONT = "front"
    REAR = "rear"
    HULL = "hull"
    HULL_REAR = "hull_rear"
    ALL_ROUND = "all_round"

    def holds(self, pose: Pose, cell: Cell) -> bool:
        """A hex whose centre is on the edge of an arc is in it, and so is the unit's own."""
        if self is Arc.ALL_ROUND:
            return True
        facing = pose.facing.turned(HALF_TURN if self in (Arc.REAR, Arc.HULL_REAR) else 0)
        return _depth(pose.cell.to(cell), facing, 120 if self in (Arc.FRONT, Arc.REAR) else 90) >= 0


def is_behind(cell: Cell, target: Pose) -> bool:
    """Inside the target's rear arc. From its very edge, a shot meets the front armor."""
    return _depth(target.cell.to(cell), target.facing.turned(HALF_TURN), 120) > 0


def blocked_at(ground: Ground, start: Cell, end: Cell, house: HouseRules) -> Cell | None:
    """Where sight gives out, if it does. Along a hexside the clearer of the two hexes counts."""
    if not house[LINE_OF_SIGHT]:
        return None
    screen = 0
    for cells in between(start, end):
        clearer = min(cells, key=lambda cell: ground.get(cell, OPEN).screen)
        screen += ground.get(clearer, OPEN).screen
        if screen >= house[BLOCKING_SCREEN]:
            return clearer
    return None


def _depth(offset: Offset, facing: Facing, degrees: int) -> Fraction:
    """Positive inside an arc, zero on its edge and negative outside."""
    ahead = offset.ahead(facing)
    return Fraction(ahead * abs(ahead), 4) - offset.square * _EDGES[degrees]
