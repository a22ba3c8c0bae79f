"""Stock NPCs, of our own making, for when a fight needs bodies now."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from characters.gear.rules.book import ITEMS, Item
from characters.stats.rules import refs
from characters.stats.rules.book import per_attribute
from core import limits
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import Row, read_table


@dataclass(frozen=True, slots=True)
class StockNpc:
    key: str
    name: str
    attributes: Mapping[str, int]
    skills: Mapping[str, int]
    gear: tuple[Item, ...]


def _stock(row: Row) -> StockNpc:
    levels = (skill.rpartition(" ") for skill in row.split("skills"))
    skills = {refs.skill(name).name: int(level) for name, _, level in levels}
    gear = tuple(ITEMS.find(name) for name in row.split("gear"))
    return StockNpc(row["key"], row["name"], per_attribute(row, "attributes"), skills, gear)


STOCK = Catalogue("stock NPC", read_table(Path(__file__).parent / "data" / "stock.csv", _stock))


def numbered(name: str, count: int, taken: Iterable[str]) -> list[str]:
    """Names that no other has or had: after Guard 1 to 3 comes Guard 4, even if Guard 2 is gone."""
    stem = re.sub(r" \d{1,6}$", "", name)[: limits.NAME_LENGTH - 8]
    pattern = re.compile(rf"{re.escape(stem)}(?: (\d{{1,6}}))?", re.IGNORECASE)
    numbers = [int(found[1] or 1) for other in taken if (found := pattern.fullmatch(other))]
    if count == 1 and not numbers:
        return [name]
    first = max(numbers, default=0) + 1
    return [f"{stem} {number}" for number in range(first, first + count)]
