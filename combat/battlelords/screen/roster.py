"""The order of a fight, in the words that its viewer may have."""

from dataclasses import dataclass
from uuid import UUID

from combat.battlelords.fights import planning
from combat.battlelords.fights.models import BattlelordOrder
from combat.battlelords.fights.rules.orders import round_and_segment
from combat.battlelords.fights.scene import Place, Scene


@dataclass(frozen=True, slots=True)
class ShownOrder:
    id: UUID
    type: str
    text: str
    target: UUID | None
    segments: list[int]  # of this round, in which it acts
    last_round: int
    dropped: bool
    open: bool


@dataclass(frozen=True, slots=True)
class Row:
    place: Place
    orders: list[ShownOrder]

    @property
    def body_points_left(self) -> int | None:
        fighter = self.place.seat.fighter
        return fighter.body_points - fighter.damage if self.place.controlled else None

    @property
    def declared(self) -> bool:
        return 0 < self.place.seat.declared_in == self.place.seat.fight.round


def shown_order(scene: Scene, place: Place, order: BattlelordOrder) -> ShownOrder:
    plan, times = order.plan, map(round_and_segment, scene.ticks_of(place, order))
    return ShownOrder(
        order.pk,
        order.deed,
        planning.spelled(scene, place, plan),
        order.target_id if scene.target(plan) else None,
        [segment for number, segment in times if number == scene.fight.round],
        round_and_segment(order.ends)[0],
        order.dropped,
        scene.is_open(order),
    )


def row_of(scene: Scene, place: Place) -> Row:
    return Row(place, [shown_order(scene, place, each) for each in place.current])
