"""Where the figures stand. Distances are in tenths of a metre."""

from collections.abc import Iterable
from decimal import Decimal

from combat.fighters.rules.ground import step
from combat.fighters.rules.stance import Spot
from combat.forecast.rules.figures import Figure
from combat.ranged.rules.surroundings import ARMS_LENGTH_M

TENTHS = 10
ARMS_LENGTH = int(ARMS_LENGTH_M * TENTHS)

Placed = tuple[Figure, Decimal]  # with its metres from a spot


class Sketch:
    def apart(self, one: Figure, other: Figure) -> int:
        return int(one.spot.distance(other.spot) * TENTHS)

    def remoteness(self, one: Figure, other: Figure) -> int:
        """It sorts as the distance does, and is quicker."""
        return (one.spot.x - other.spot.x) ** 2 + (one.spot.y - other.spot.y) ** 2

    def advance(self, mover: Figure, towards: Figure, metres: int) -> None:
        mover.spot = step(mover.spot, towards.spot, metres)

    def in_melee(self, one: Figure, others: Iterable[Figure]) -> bool:
        x, y = one.spot.x, one.spot.y
        near = (each for each in others if abs(each.spot.x - x) <= 1 and abs(each.spot.y - y) <= 1)
        return any(each is not one and self.apart(one, each) <= ARMS_LENGTH for each in near)

    def around(self, centre: Spot, figures: Iterable[Figure], metres: int) -> list[Placed]:
        """All who are within so many whole metres, nearest first."""
        near = (
            each
            for each in figures
            if (each.spot.x - centre.x) ** 2 + (each.spot.y - centre.y) ** 2 < (metres + 1) ** 2
        )
        return sorted(((each, centre.distance(each.spot)) for each in near), key=lambda each: each[1])


class Lanes(Sketch):
    """Off the sketch, each side starts at the end of its own lane. They meet in the middle, so all are equally far."""

    def __init__(self, figures: Iterable[Figure], range_m: int) -> None:
        self._met = range_m * TENTHS <= ARMS_LENGTH  # whether anyone can be in melee yet
        for each in figures:
            each.depth = range_m * TENTHS // 2

    def apart(self, one: Figure, other: Figure) -> int:
        return abs(one.depth - other.depth) if one.lane == other.lane else one.depth + other.depth

    remoteness = apart

    def advance(self, mover: Figure, towards: Figure, metres: int) -> None:
        outwards = mover.lane == towards.lane and towards.depth > mover.depth
        mover.depth += metres * TENTHS * (1 if outwards else -1)
        if mover.depth < 0:
            mover.lane, mover.depth = towards.lane, -mover.depth
        self._met = True

    def in_melee(self, one: Figure, others: Iterable[Figure]) -> bool:
        """A lane is wide, so only those who have picked each other out are at arm's length."""
        return self._met and any(
            (each.target is one or one.target is each) and self.apart(one, each) <= ARMS_LENGTH for each in others
        )

    def around(self, centre: Spot, figures: Iterable[Figure], metres: int) -> list[Placed]:
        """Nobody has a spot."""
        return []
