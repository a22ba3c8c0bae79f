"""A table as one campaign has it, and searching in tables."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from core.rulebook.house import HouseRules, Setting
from core.rulebook.names import words
from core.rulebook.shown import Cell, ShownTable

# In letters. A longer cell is a sentence and wraps, and a broader table needs a page's whole width.
SHORT_CELL, PARAGRAPH, NARROW_TABLE, GUTTER = 22, 100, 62, 2


@dataclass(frozen=True)
class Filled:
    table: ShownTable
    house: HouseRules
    rows: Sequence[tuple[Cell, ...]]
    row_count: int  # before any were left out

    @classmethod
    def of(cls, table: ShownTable, house: HouseRules) -> "Filled":
        rows = table.rows(house)
        return cls(table, house, rows, len(rows))

    def only(self, places: Iterable[int]) -> "Filled":
        return replace(self, rows=[self.rows[place] for place in places])

    def first(self, count: int) -> "Filled":
        return replace(self, rows=self.rows[:count])

    @property
    def is_off(self) -> bool:
        return self.table.is_off(self.house)

    @property
    def is_cut(self) -> bool:
        return len(self.rows) < self.row_count

    @property
    def house_rules(self) -> list[Setting[Any]]:
        return list({cell.rule.key: cell.rule for row in self.rows for cell in row if cell.rule}.values())

    @cached_property
    def widths(self) -> list[int]:
        """Of each column's longest cell, or of the longest word in its heading."""
        return [
            max([*map(len, heading.split()), *(len(row[place].text) for row in self.rows)], default=0)
            for place, heading in enumerate(self.table.headings)
        ]

    @property
    def is_wide(self) -> bool:
        breadth = sum(min(width, SHORT_CELL) + GUTTER for width in self.widths)
        return breadth > NARROW_TABLE or max(self.widths) > PARAGRAPH

    @property
    def wraps(self) -> list[bool]:
        return [width > SHORT_CELL for width in self.widths]

    @property
    def lines(self) -> list[list[tuple[Cell, bool]]]:
        """Each cell, with whether its column wraps."""
        wraps = self.wraps
        return [list(zip(row, wraps, strict=True)) for row in self.rows]


@dataclass(frozen=True, slots=True)
class Wording:
    """A table's words, folded for searching. A search finds a word by its beginning."""

    title: str
    frame: str  # all but the rows
    body: str  # a line for each row

    @classmethod
    def of(cls, filled: Filled) -> "Wording":
        table = filled.table
        body = "\n".join(_folded(*(cell.text for cell in row)) for row in filled.rows)
        return cls(_folded(table.title), _folded(table.title, table.topic, *table.headings, table.note), body)

    def is_named(self, query: str) -> bool:
        return not _missing(query, self.title)

    def places(self, query: str) -> list[int] | None:
        """The rows that answer a search: none if the table does as a whole, and None if it is not found."""
        if self.is_named(query):
            return []
        wanted = _missing(query, self.frame)
        sought = wanted or _missing(query, self.title)
        lines = self.body.split("\n") if all(word in self.body for word in sought) else []
        found = [place for place, line in enumerate(lines) if all(word in line for word in sought)]
        return found or (None if wanted else [])


def _folded(*texts: str) -> str:
    return "".join(f" {word}" for word in words(" ".join(texts)))


def _missing(query: str, folded: str) -> list[str]:
    return [f" {word}" for word in words(query) if f" {word}" not in folded]
