from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from characters.homebrew.rules.brewing import Brewery, book_row
from characters.homebrew.rules.columns import CLEARED
from characters.homebrew.rules.kinds import KINDS
from core.access.homebrew import HomebrewEntry
from core.rulebook.marks import Brew

ENTRIES = HomebrewEntry.objects.select_related("campaign")

Rows = dict[tuple[str, str], HomebrewEntry]
"""By kind and key."""


def rows_of(campaign_id: UUID | None) -> Rows:
    """The deleted ones too, whose keys stay taken."""
    return {(row.kind, row.key): row for row in HomebrewEntry.objects.filter(campaign=campaign_id)}


def brewery_of(rows: Rows) -> Brewery:
    return Brewery(row.brew for row in rows.values())


@dataclass(frozen=True, slots=True)
class Difference:
    heading: str
    book: str
    house: str


@dataclass(frozen=True, slots=True)
class Shown:
    """A row of homebrew with the catalogue's entry that it gives."""

    brew: Brew
    entry: Any
    id: UUID | None = None

    @property
    def differences(self) -> list[Difference]:
        if not (listed := book_row(self.brew)):
            return []
        changed = (column for key, column in KINDS[self.brew.kind].columns.items() if key in self.brew.cells)
        return [
            Difference(
                each.heading, *(each.spell(row.get(each.key, "")) or CLEARED for row in (listed, self.brew.cells))
            )
            for each in changed
        ]


def shown(rows: Iterable[HomebrewEntry]) -> list[Shown]:
    return [Shown(row.brew, row.campaign.house.catalogue(KINDS[row.kind].book)[row.key], row.pk) for row in rows]
