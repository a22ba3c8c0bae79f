"""What the bidding needs to know of a force."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from uuid import UUID

from campaigns.missions.rules.bids import Place
from campaigns.trinaries.force import Force
from campaigns.trinaries.models import Element, Point
from campaigns.trinaries.rules.kinds import Arm, Post, Wear
from campaigns.trinaries.selectors import FORCES, force_of
from campaigns.trinaries.warchest import HUNDREDTHS
from core.ledger.services import balance_of


@dataclass(frozen=True, slots=True)
class ForcePoint:
    id: UUID
    name: str
    ready: bool  # whether any of it can be fielded
    armed: bool
    has_avatar: bool
    wear: int  # the worst among its units


@dataclass(frozen=True, slots=True)
class Contender:
    points: Mapping[Place, ForcePoint]
    warchest: int
    logistics: int | None  # None without an Avatar
    initiative: int

    @property
    def armed(self) -> dict[Place, bool]:
        return {place: point.armed for place, point in self.points.items() if point.ready}

    @property
    def avatar_at(self) -> Place | None:
        return next((place for place, point in self.points.items() if point.has_avatar), None)


def contenders(trinary_ids: Iterable[UUID]) -> dict[UUID, Contender]:
    rows = FORCES.filter(pk__in=trinary_ids).annotate(held=balance_of("account"))
    return {row.pk: _contender(force_of(row), row.held // HUNDREDTHS) for row in rows}


def _contender(force: Force, warchest: int) -> Contender:
    # One who fell in the game that is still to be counted earns its bonus, whichever is written down first.
    led = any(not each.archived or (each.died_at_game or 0) > force.trinary.games for each in force.avatars)
    points = {Place(point.star, point.number): _point(force, point, led=led) for point in force.points}
    return Contender(points, warchest, force.captain.logistics if led else None, force.captain.initiative)


def _point(force: Force, point: Point, *, led: bool) -> ForcePoint:
    units = force.elements_of(point)
    ready = [each for each in units if _can_fight(force, point, each)]
    names = Counter(each.name for each in ready or units)
    return ForcePoint(
        point.pk,
        ", ".join(f"{count} × {name}" if count > 1 else name for name, count in names.items()),
        ready=bool(ready),
        armed=any(each.carries_ammunition or each.bomb_tons for each in ready),
        has_avatar=led and any(each.post == Post.AVATAR for each in units),
        wear=max((each.wear for each in ready), default=Wear.WHOLE),
    )


def _can_fight(force: Force, point: Point, unit: Element) -> bool:
    """A vehicle can go short-handed, and a dead Avatar's 'Mech has a stand-in."""
    crewed = not unit.crew_dead or point.arm == Arm.VEHICLE or force.post_of(unit) != unit.post
    return crewed and unit.wear != Wear.DESTROYED and unit.sold_at_game is None
