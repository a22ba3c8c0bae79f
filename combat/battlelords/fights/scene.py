"""A whole fight, read at a constant number of queries, and holding only the seats that its viewer may know of."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from uuid import UUID

from combat.battlelords.basics.rules.kinds import WeaponType
from combat.battlelords.charts.rules.charts import Charts
from combat.battlelords.charts.selectors import charts_of
from combat.battlelords.fighters.models import BattlelordWeapon
from combat.battlelords.fighters.rules.fighter import Fighter, Matrix, Weapon
from combat.battlelords.fighters.selectors import fighter_of, fighter_parts
from combat.battlelords.fights.models import BattlelordFight, BattlelordOrder, BattlelordSeat
from combat.battlelords.fights.rules import orders
from combat.battlelords.fights.rules.attacks import bare_hands
from combat.battlelords.fights.rules.orders import Deed, Plan, Timed
from combat.battlelords.fights.rules.sequence import Queued, in_sequence
from core.access.check import Viewer
from core.access.claims import Right
from core.errors import Conflict, NotFound
from core.rulebook import names

MOST_SEATS = 200


@dataclass(eq=False)
class Place:
    seat: BattlelordSeat
    controlled: bool
    orders: list[BattlelordOrder] = field(default_factory=list)  # the recent ones, oldest first

    def __str__(self) -> str:
        return self.name

    @property
    def id(self) -> UUID:
        return self.seat.pk

    @property
    def name(self) -> str:
        return self.seat.fighter.name

    @property
    def hidden(self) -> bool:
        return self.seat.fighter.hidden

    @property
    def down(self) -> bool:
        return self.seat.fighter.unconscious or self.seat.fighter.dead

    @property
    def state(self) -> str:
        return "Dead" if self.seat.fighter.dead else "Unconscious" if self.down else ""

    @property
    def fighter(self) -> Fighter:
        """As it is now, after whatever a change has done to it."""
        return fighter_of(self.seat.fighter)

    @property
    def current(self) -> list[BattlelordOrder]:
        """This round's orders, and a matrix that runs on into it."""
        fight = self.seat.fight
        first = orders.tick(fight.round, 1)
        return [each for each in self.orders if each.round == fight.round or (each.ends >= first and not each.dropped)]

    @property
    def last_plans(self) -> list[Plan]:
        return [each.plan for each in self.orders if each.round == self.seat.fight.round - 1]

    @property
    def busy_until(self) -> int:
        return max((each.ends for each in self.current if each.round < self.seat.fight.round), default=0)

    @property
    def must_declare(self) -> bool:
        this_round = self.seat.fight.round
        has_time = self.busy_until < orders.tick(this_round, orders.LAST_HALF)
        return not self.down and self.seat.declared_in < this_round and has_time

    @property
    def generating(self) -> BattlelordOrder | None:
        live = (each for each in self.current if not each.dropped and each.acted < each.ends)
        return next((each for each in live if each.paid), None)

    def schedule(self, plans: Sequence[Plan]) -> list[Timed]:
        return list(orders.scheduled(plans, self.fighter, self.seat.fight.round, self.busy_until))

    def last_shot(self, weapon: Weapon) -> int | None:
        """Its tick, before this round."""
        earlier = (each for each in self.orders if each.round < self.seat.fight.round and each.weapon_id == weapon.id)
        return max((each.attacked for each in earlier), default=0) or None

    def last_attack_on(self, target_id: UUID | None) -> BattlelordOrder | None:
        return next((each for each in self.orders[::-1] if each.attacked and each.target_id == target_id), None)

    def weapons_for(self, deed: Deed) -> list[Weapon]:
        weapons = list(self.fighter.weapons)
        if deed.by_hand:
            hands = bare_hands(self.seat.fight.campaign.house)
            return [*(each for each in weapons if each.type is WeaponType.HAND), hands]
        return [each for each in weapons if each.type is not WeaponType.HAND or (each.fault and deed is Deed.RELOAD)]

    def weapon(self, plan: Plan) -> Weapon | None:
        weapons = self.weapons_for(plan.deed) if plan.deed.armed else ()
        return next((each for each in weapons if each.id == plan.weapon_id), None)

    def weapon_row(self, weapon: Weapon) -> BattlelordWeapon:
        return next(each for each in self.seat.fighter.weapons.all() if each.pk == weapon.id)

    def matrix(self, plan: Plan) -> Matrix | None:
        return orders.matrix_in(plan, self.fighter) if plan.matrix_id else None

    def range_to(self, other: "Place") -> int:
        return abs(self.seat.position_m - other.seat.position_m)


@dataclass(frozen=True)
class Step:
    """What an order does in the present segment."""

    place: Place
    order: BattlelordOrder


@dataclass
class Scene:
    fight: BattlelordFight
    by_gm: bool
    places: dict[UUID, Place]

    @cached_property
    def charts(self) -> Charts:
        return charts_of(self.fight.campaign)

    @property
    def in_order(self) -> list[Place]:
        """The lowest initiative first. Among equals, whoever joined first."""
        return sorted(self.places.values(), key=lambda each: (each.seat.initiative or 0, each.seat.number))

    @property
    def to_declare(self) -> list[Place]:
        waiting = self.in_order[::-1] if self.fight.phase == "declaration" else []
        return [each for each in waiting if each.must_declare]

    @property
    def due(self) -> list[Step]:
        """What is left of this segment, in order. It is sorted with what is done, so that the rest cannot shift."""
        if self.fight.phase != "action":
            return []
        now, queue = self.fight.tick, []
        for place in self.in_order:
            for order in place.current:
                if order.starts <= now <= order.ends and now in self.ticks_of(place, order):
                    time = order.ends - order.starts if order.kind is Deed.MATRIX else None
                    queue.append(Queued(Step(place, order), order.kind.fires, time))
        steps = in_sequence(queue)
        return [each for each in steps if each.order.acted < now and not (each.order.dropped or each.place.down)]

    @property
    def between_rounds(self) -> bool:
        return not self.fight.round or (self.fight.segment == orders.SEGMENTS and not self.due)

    @property
    def moment(self) -> str:
        """Changes whenever going on would do something else."""
        return f"{self.fight.round}.{self.fight.segment}.{next((each.order.pk.hex for each in self.due), '')}"

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys(each.seat.side for each in self.places.values()))

    def ticks_of(self, place: Place, order: BattlelordOrder) -> tuple[int, ...]:
        segments: tuple[int, ...] = (1,)
        if order.kind is Deed.HAND_ATTACK and (weapon := place.weapon(order.plan)):
            rate = (weapon.rate_of_fire, weapon.period)
            segments = self.charts.hand_segments(place.fighter.level(weapon.skill), *rate)
        return orders.acting_ticks(order.timed, segments)

    def step_of(self, place: Place, order_id: UUID | None = None) -> Step:
        for step in self.due:
            if step.place is place and order_id in (None, step.order.pk):
                return step
        raise Conflict(f"{place} has no such action due now.")

    def is_open(self, order: BattlelordOrder) -> bool:
        """Whether some of it is still to come."""
        return not order.dropped and order.acted < order.ends and order.ends >= self.fight.tick

    def place(self, seat_id: UUID) -> Place:
        if seat_id not in self.places:
            raise NotFound
        return self.places[seat_id]

    def target(self, plan: Plan) -> Place | None:
        return self.places.get(plan.target_id) if plan.target_id else None

    def find(self, typed: str, field: str) -> Place:
        """By its id or its name."""
        for place in self.places.values():
            if typed == str(place.id) or names.fold(typed) == names.fold(place.name):
                return place
        raise names.unknown("fighter", typed, (each.name for each in self.places.values()), field)

    def likely_target(self, place: Place) -> Place | None:
        """Whoever it has in its sights, or else the nearest enemy who is standing and in plain view."""
        others: Iterable[Place] = self.places.values()
        foes = [each for each in others if each.seat.side != place.seat.side and not (each.down or each.hidden)]
        return min(foes, key=lambda each: (each.id != place.seat.aimed_at_id, place.range_to(each)), default=None)


def scene_of(viewer: Viewer, fight: BattlelordFight) -> Scene:
    seats = BattlelordSeat.objects.filter(fight=fight, archived=False, fighter__archived=False).order_by("number")
    places = {}
    for seat in seats.select_related("fighter").prefetch_related(*fighter_parts("fighter__")):
        seat.fight, seat.fighter.campaign = fight, fight.campaign
        if right := viewer.right(seat):
            places[seat.pk] = Place(seat, right >= Right.PLAY)
    # Back to the last round, or to a shot from which a slow gun has yet to recover.
    periods = (weapon.period for each in places.values() for weapon in each.seat.fighter.weapons.all())
    since = orders.tick(fight.round, 1) - max((orders.SEGMENTS, *periods))
    for order in BattlelordOrder.objects.filter(fight=fight, ends__gte=since):
        if order.seat_id in places:
            places[order.seat_id].orders.append(order)
    return Scene(fight, viewer.runs(fight.campaign_id), places)
