"""Ready-made suits and fittings. The books at hand give no figures for any, so all but one layout are our own."""

import re
from dataclasses import dataclass
from typing import Any

from characters.assets.rules.book import Weight
from characters.gear.rules.book import Damage, Item, RangeBasis
from characters.health.rules.tactical import METRES_PER_HEX
from characters.suits.rules.book import DATA, Grade, Kind
from characters.suits.rules.layout import laid_out
from characters.suits.rules.suit import Battlesuit, Fitting
from core.errors import Invalid
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table

FIGURES = ("armor_points", "walk_mp", "run_mp", "jet_mp", "punch_ap", "punch_bd")


@dataclass(frozen=True, slots=True)
class StockFitting:
    key: str
    fitting: Fitting

    @property
    def name(self) -> str:
        return self.fitting.name


@dataclass(frozen=True, slots=True)
class Pattern:
    key: str
    name: str
    weight: Weight
    suit: Battlesuit
    from_the_book: str

    @property
    def origin(self) -> str:
        if self.from_the_book:
            return f"The Companion gives {self.from_the_book}. The other figures are our own."
        return "The figures are our own."


def ranges_from_hexes(text: str) -> tuple[int, ...]:
    """From short/medium/long at the scale of Total Warfare, with or without an extreme range."""
    typed = re.fullmatch(r"[0-9]{1,3}( ?/ ?[0-9]{1,3}){2,3}", text)
    hexes = [int(each) for each in text.split("/")] if typed else []
    if not hexes or not hexes[0] or hexes != sorted(hexes):
        raise Invalid("Give the short, medium and long range in hexes, such as 1/2/3.", field="hexes")
    return tuple(each * METRES_PER_HEX for each in hexes)


def from_item(item: Item) -> Fitting:
    """A copy of the figures of something from the gear catalogue."""
    weapon = item.weapon
    if not weapon:
        return Fitting(item.name, Kind.EQUIPMENT)
    if weapon.range_basis is not RangeBasis.METRES:
        raise Invalid(f"{item.name} is not a weapon that can be mounted and fired.", field="name")
    ranges = tuple(map(int, weapon.ranges))
    return Fitting(item.name, Kind.WEAPON, damage=weapon.damage, ranges=ranges, shots=weapon.shots, burst=weapon.burst)


def _fitting(row: Row) -> StockFitting:
    counts: dict[str, Any] = {name: row.integer(name, 0) for name in ("slots", "capacity", "shots", "burst")}
    damage = Damage.printed(row["damage"]) if row["damage"] else None
    ranges = ranges_from_hexes(row["hexes"]) if row["hexes"] else ()
    return StockFitting(row["key"], Fitting(row["name"], Kind(row["kind"]), damage=damage, ranges=ranges, **counts))


FITTINGS = Catalogue("fitting", read_table(DATA / "fittings.csv", _fitting))


def _pattern(row: Row) -> Pattern:
    figures: dict[str, Any] = {name: row.integer(name) for name in FIGURES}
    figures |= {name: row.flag(name) for name in ("clan", "quad", "gloves")}
    figures |= {name: tuple(map(int, row.split(name, "/"))) for name in ("bar", "stealth")}
    bare = Battlesuit(name=row["name"], grade=Grade(row["grade"]), **figures)
    suit = laid_out(bare, (FITTINGS[key].fitting for key in row.split("fittings")))
    return Pattern(row["key"], row["name"], Weight(row["weight"]), suit, row["from_the_book"])


PATTERNS = Catalogue("suit", read_table(DATA / "patterns.csv", _pattern))
