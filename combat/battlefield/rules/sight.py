"""Arcs and the line of sight, from the centre of one hex to the centre of another."""

from fractions import Fraction

from combat.battlefield.rules.grid import HALF_TURN, Cell, Facing, Offset, Pose, between
from combat.battlefield.rules.house import BLOCKING_SCREEN, LINE_OF_SIGHT
from combat.battlefield.rules.terrain import OPEN, Ground
from combat.designs.rules.blueprint import Kind
from combat.gunnery.rules.geometry import Arc, Geometry
from core.rulebook.house import HouseRules

WIDTHS = {Kind.MECH: 120, Kind.VEHICLE: 90}
# By an arc's width in degrees: the squared cosine of half of it.
_EDGES = {120: Fraction(1, 4), 90: Fraction(1, 2)}


def arc_of(pose: Pose, kind: Kind, cell: Cell) -> Arc:
    """A hex centred on the edge of an arc is in it. A unit's own hex is to its front, as is all to a squad."""
    if kind is Kind.INFANTRY:
        return Arc.FRONT
    arcs = {Arc.FRONT: pose.facing, Arc.REAR: pose.facing.turned(HALF_TURN)}
    offset = pose.cell.to(cell)
    return next((arc for arc, facing in arcs.items() if _depth(offset, facing, WIDTHS[kind]) >= 0), Arc.SIDE)


def geometry(attacker: Pose, kind: Kind, target: Pose, target_kind: Kind) -> Geometry:
    """Only a 'Mech has a rear to be hit. Cover is left to the target, which took it from its hex."""
    from_rear = target_kind is Kind.MECH and is_behind(attacker.cell, target)
    return Geometry(attacker.cell.to(target.cell).hexes, arc_of(attacker, kind, target.cell), from_rear)


def is_behind(cell: Cell, target: Pose) -> bool:
    """Inside the target's rear arc. From its very edge, a shot meets the front armor."""
    return _depth(target.cell.to(cell), target.facing.turned(HALF_TURN), WIDTHS[Kind.MECH]) > 0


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
