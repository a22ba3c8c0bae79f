"""An itemised quote: what is on offer, what of it is chosen, and what that comes to."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from campaigns.refits.rules import lines, objections
from campaigns.refits.rules.lines import Line
from campaigns.refits.rules.prices import Price
from campaigns.refits.rules.wishes import obstacle
from campaigns.refits.rules.yard import ALTERATIONS, PARTINGS, Mount, Work, Yard
from core.advice import Advice

Chooser = Callable[[Line], bool]

TOKEN_LENGTH = 16
FREE = Price(0, "Free at the start, by Logistics")
# A crew outlives its unit.
FOR_THE_CREW = (Work.HEAL, Work.RECRUIT, Work.AVATAR, Work.EDGE)


@dataclass(frozen=True, slots=True)
class Item:
    line: Line
    chosen: bool
    moot: str = ""  # why it cannot be chosen


@dataclass(frozen=True, slots=True)
class Quote:
    yard: Yard
    items: tuple[Item, ...]

    @property
    def lines(self) -> list[Line]:
        return [item.line for item in self.items if item.chosen]

    @property
    def total(self) -> int:
        return sum(line.price.points for line in self.lines)

    @property
    def balance_after(self) -> int:
        return self.yard.balance - self.total

    @property
    def overspends(self) -> bool:
        return self.total > 0 and self.balance_after < 0

    @property
    def advice(self) -> list[Advice]:
        return list(objections.to_order(self.yard, self.lines))

    @property
    def token(self) -> str:
        """Names these very items at these prices. The same work after another battle has another."""
        said = [self.yard.orders, *((line.key, str(line), line.price.points, line.make) for line in self.lines)]
        return hashlib.sha256(repr(said).encode()).hexdigest()[:TOKEN_LENGTH]


def quote(yard: Yard, wanted: Chooser = lambda line: line.due) -> Quote:
    offered = list(_offered(yard))
    partings = {
        line.unit.place: line
        for line in offered
        if line.wish and line.work in PARTINGS and wanted(line) and not obstacle(line.unit, line.work)
    }
    moot = {line.key: _moot(line, partings) for line in offered}
    items = [Item(line, wanted(line) and not moot[line.key], moot[line.key]) for line in offered]
    return Quote(yard, tuple(_with_free_work(yard, _with_one_engine_item(items))))


def _offered(yard: Yard) -> Iterator[Line]:
    for _, point in groupby(yard.units, lambda unit: unit.point):
        units = list(point)
        for unit in units:
            yield from lines.needed(yard, unit)
            yield from (lines.asked(yard, wish) for wish in yard.wishes if wish.place == unit.place)
        yield from lines.point_reload(units)


def _moot(line: Line, partings: dict[str, Line]) -> str:
    if line.wish and (why := obstacle(line.unit, line.work)):
        return why
    found = [partings.get(unit.place) for unit in line.units]
    if line.work in FOR_THE_CREW or not all(found) or line in found:
        return ""
    return "Not needed, as it is being " + ("sold." if found[0] and found[0].work is Work.SELL else "replaced.")


def _with_one_engine_item(items: list[Item]) -> Iterator[Item]:
    """All of an engine's heat sinks that go in, or come out, are one item, on however many lines."""
    paid = set()
    for item in items:
        line = item.line
        if item.chosen and line.wish and line.wish.mount is Mount.ENGINE:
            if (alike := (line.unit.place, line.work)) in paid:
                item = _priced(item, Price(0, "Counted with the engine's other heat sinks"))
            paid.add(alike)
        yield item


def _with_free_work(yard: Yard, items: Iterator[Item]) -> Iterator[Item]:
    """Until the first game, Logistics pays for customizing some units: the first that are chosen."""
    free = {unit.place for unit in yard.units if unit.customized_free}
    left = yard.free_customizations - sum(unit.customized for unit in yard.units)
    for item in items:
        unit = item.line.unit
        if not (yard.games or yard.in_battle) and item.line.work in ALTERATIONS:
            if item.chosen and left > 0 and unit.place not in free:
                free.add(unit.place)
                left -= not unit.customized
            if unit.place in free:
                item = _priced(item, FREE)
        yield item


def _priced(item: Item, price: Price) -> Item:
    return replace(item, line=replace(item.line, price=price))
