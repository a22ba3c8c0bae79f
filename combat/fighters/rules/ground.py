"""Positions, in whole metres."""

from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal
from itertools import count

from combat.fighters.rules.stance import Spot

USUAL_GAP_M = 30
RANK_WIDTH = 5
# Where each side stands, in gaps from the first, and the direction in which its later ranks form.
CORNERS = (
    ((Decimal(0), Decimal(0)), (-1, 0)),
    ((Decimal(1), Decimal(0)), (1, 0)),
    ((Decimal("0.5"), Decimal("-0.87")), (0, -1)),
    ((Decimal("0.5"), Decimal("0.87")), (0, 1)),
)


def metres_between(start: Spot, end: Spot, rise_m: int = 0) -> int:
    return _nearest(start.distance(end, rise_m))


def step(start: Spot, towards: Spot, metres: int) -> Spot:
    """Negative metres lead away. From the very same spot, away is to the left."""
    if start == towards:
        return Spot(start.x + metres, start.y)
    share = metres / start.distance(towards)
    return Spot(start.x + _nearest((towards.x - start.x) * share), start.y + _nearest((towards.y - start.y) * share))


def elevation_phrase(metres: int) -> str:
    return f"{abs(metres):,} m {'up' if metres > 0 else 'deep'}" if metres else "at the surface"


def corner(side: int, apart_m: int) -> Spot:
    """Sides beyond the fourth stand a further gap behind the first four."""
    ring, ((x, y), (back_x, back_y)) = side // len(CORNERS), CORNERS[side % len(CORNERS)]
    return Spot(_nearest((x + ring * back_x) * apart_m), _nearest((y + ring * back_y) * apart_m))


def formation(first: Spot, side: int, apart_m: int) -> Iterator[Spot]:
    """Ranks that fill from the middle, so that nobody's spot depends on how many come after."""
    (back_x, back_y), spacing = CORNERS[side % len(CORNERS)][1], max(2, apart_m // 6)
    for place in count():
        rank, file = divmod(place, RANK_WIDTH)
        along, back = spacing * ((file + 1) // 2) * (1 if file % 2 else -1), spacing * rank
        yield Spot(first.x + back * back_x + along * abs(back_y), first.y + back * back_y + along * abs(back_x))


def _nearest(value: Decimal) -> int:
    return int(value.to_integral_value(ROUND_HALF_UP))
