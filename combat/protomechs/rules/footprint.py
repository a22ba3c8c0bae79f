"""Whom a ProtoMech can reach or run over. It stands on a square of 4 m, with its spot in the middle."""

from decimal import Decimal

from combat.fighters.rules.stance import Spot

HALF_WIDTH_M = 2


def in_reach(middle: Spot, spot: Spot, reach_m: int, rise_m: int = 0) -> bool:
    """Measured from the edge of the square."""
    gaps = (max(0, abs(offset) - HALF_WIDTH_M) for offset in (spot.x - middle.x, spot.y - middle.y))
    return sum(gap**2 for gap in (*gaps, rise_m)) <= reach_m**2


def in_front(middle: Spot, facing: Spot, spot: Spot) -> bool:
    """In the half of the field that it faces, with the line through its shoulders."""
    return (facing.x - middle.x) * (spot.x - middle.x) + (facing.y - middle.y) * (spot.y - middle.y) >= 0


def met_after(start: Spot, towards: Spot, spot: Spot, *, margin_m: int = HALF_WIDTH_M) -> Decimal | None:
    """How far it runs before its front edge gets to a spot. None for one that is behind it or off to the side."""
    ahead, off = (towards.x - start.x, towards.y - start.y), (spot.x - start.x, spot.y - start.y)
    length = Decimal(ahead[0] ** 2 + ahead[1] ** 2).sqrt() or Decimal(1)
    along = (ahead[0] * off[0] + ahead[1] * off[1]) / length
    aside = abs(ahead[0] * off[1] - ahead[1] * off[0]) / length
    if along < 0 or aside > margin_m or (start == towards and spot != start):
        return None
    return max(Decimal(0), along - margin_m)
