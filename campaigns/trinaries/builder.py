"""A force as the builder's pages lay it out."""

from dataclasses import dataclass

from campaigns.trinaries.force import Force
from campaigns.trinaries.models import Element, Point, Swap
from campaigns.trinaries.rules import abilities, legality
from campaigns.trinaries.rules.kinds import Arm, Post, Slot
from campaigns.trinaries.rules.priorities import COLUMNS, PRIORITIES, Skills
from campaigns.trinaries.rules.trades import FOR_PROTOMECHS, Trade
from characters.abilities.rules.book import PILOT_ABILITIES, AbilityType, Category
from core.advice import Advice


@dataclass(frozen=True, slots=True)
class Seat:
    element: Element
    post: Post
    name: str
    skills: Skills


@dataclass(frozen=True, slots=True)
class Place:
    point: Point
    seats: list[Seat]
    value: int | None
    options: tuple[Slot, ...]
    problems: list[Advice]

    @property
    def models(self) -> str:
        names = [seat.element.name for seat in self.seats]
        counts = {name: names.count(name) for name in names}
        return ", ".join(name if count == 1 else f"{count} × {name}" for name, count in counts.items())

    @property
    def suits(self) -> bool:
        return self.point.arm == Arm.BATTLE_ARMOR

    @property
    def wear(self) -> int:
        return max((seat.element.wear for seat in self.seats), default=0)

    @property
    def sold(self) -> bool:
        return any(seat.element.sold_at_game is not None for seat in self.seats)


@dataclass(frozen=True, slots=True)
class TradeOffer:
    trade: Trade
    made: list[tuple[Point, Swap]]
    parts: list[tuple[str, list[Point]]]  # what each Point of the trade does, and those that could
    becomes: list[Slot]


@dataclass(frozen=True, slots=True)
class AbilityOffer:
    kind: AbilityType
    xp: int | None
    needs: list[str]


def places(force: Force) -> list[Place]:
    return [_place(force, point) for point in force.points]


def priority_grid(force: Force) -> list[tuple[str, str, str, list[tuple[str, str]]]]:
    """For each column its key, its name, its letter, and what every letter would give."""
    return [
        (column, label, force.captain.letters[column], [(row.letter, row.gives(column)) for row in PRIORITIES.values()])
        for column, label in COLUMNS.items()
    ]


def ability_offers(force: Force) -> list[AbilityOffer]:
    house, held = force.trinary.campaign.house, {row.key for row in force.abilities}
    catalogue = house.catalogue(PILOT_ABILITIES)
    return [
        AbilityOffer(
            kind,
            abilities.price(kind, held, house),
            [catalogue[key].name for key in abilities.needs(kind) if catalogue.holds(key)],
        )
        for kind in sorted(catalogue, key=lambda kind: (kind.category, kind.name))
        if kind.category is not Category.INFANTRY and (kind.subject or kind.key not in held)
    ]


def trade_offers(force: Force) -> list[TradeOffer]:
    """Those that were made, and those that could be."""
    offers = [_trade_offer(force, trade) for trade in Trade]
    return [each for each in offers if each.made or (_is_due(force, each.trade) and all(p for _, p in each.parts))]


def copies(force: Force, place: Place) -> list[Place]:
    """One Point for each other model that would fit here."""
    alike = (each for each in places(force) if each.point.slot is place.point.slot and each.seats)
    found = {each.models: each for each in alike if len({seat.element.name for seat in each.seats}) == 1}
    return [each for models, each in found.items() if models != place.models]


def _place(force: Force, point: Point) -> Place:
    seats = [Seat(e, force.post_of(e), force.crew_name(e), force.skills(e)) for e in force.elements_of(point)]
    problems = legality.of_point(force.filled(point), force.protomech_tons) if seats and force.building else ()
    return Place(point, seats, force.value_of(point), force.options(point), list(problems))


def _is_due(force: Force, trade: Trade) -> bool:
    if trade not in FOR_PROTOMECHS:
        return True
    wanted = any(point.arm == Arm.PROTOMECH for point in force.points)
    return wanted and (trade is Trade.PROTOMECHS_40 or Trade.PROTOMECHS_40 in force.trades)


def _trade_offer(force: Force, trade: Trade) -> TradeOffer:
    points = {point.pk: point for point in force.points}
    labels = ("Goes down", "Also goes down", "Goes up") if trade is Trade.HEAVIER else ("Point",)
    return TradeOffer(
        trade,
        made=[(points[swap.point_id], swap) for swap in force.swaps if swap.trade == trade],
        parts=[
            (label, [point for point in force.points if point.slot in moves])
            for label, moves in zip(labels, trade.moves, strict=True)
        ],
        becomes=trade.choices,
    )
