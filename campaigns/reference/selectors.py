import json
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from campaigns.links.kinds import Scope
from campaigns.reference.models import ScreenChoice
from campaigns.reference.rules import Filled, Wording
from campaigns.reference.shelf import USUAL_SCREEN, all_tables
from core.errors import NotFound
from core.rulebook.house import HouseRules
from core.rulebook.names import fold
from core.rulebook.shown import ShownTable


@dataclass(frozen=True, slots=True)
class Hit:
    table: ShownTable
    places: list[int]  # of the rows that matched, if it was not the table as a whole


@dataclass(frozen=True)
class Reading(Scope):
    """The tables as one user may read them, in a campaign or by the book."""

    @cached_property
    def by_gm(self) -> bool:
        """Outside a campaign, whoever runs any."""
        return self.viewer.runs(self.campaign.pk) if self.campaign else self.viewer.runs_any

    @cached_property
    def tables(self) -> dict[str, ShownTable]:
        house = self.house
        in_use = (table for table in all_tables().values() if house.allows(table.needs))
        return {table.key: table for table in in_use if not table.gm_only or self.by_gm}

    @cached_property
    def screen(self) -> list[ShownTable]:
        """The usual tables in their own order, then those that were added."""
        choices = ScreenChoice.objects.filter(campaign=self.campaign) if self.campaign else ScreenChoice.objects.none()
        pinned = dict.fromkeys(USUAL_SCREEN, True) | dict(choices.order_by("table").values_list("table", "pinned"))
        return [self.tables[key] for key in pinned if pinned[key] and key in self.tables]

    def table(self, key: str) -> ShownTable:
        """By its key or its title."""
        named = (table for table in self.tables.values() if fold(table.title) == fold(key))
        if table := self.tables.get(key) or next(named, None):
            return table
        raise NotFound

    def fill(self, table: ShownTable) -> Filled:
        return Filled.of(table, self.house)

    def search(self, query: str) -> list[Hit]:
        """In titles, headings, notes and cells. Tables that are found by their title come first."""
        stamp = self.campaign and self.campaign.homebrew_stamp
        wordings = _wordings(_Edition(f"{stamp} {json.dumps(self.house.changed, sort_keys=True)}", self.house))
        found = ((table, wordings[key].places(query)) for key, table in self.tables.items())
        hits = [Hit(table, places) for table, places in found if places is not None]
        return sorted(hits, key=lambda hit: not wordings[hit.table.key].is_named(query))


@dataclass(frozen=True)
class _Edition:
    """Campaigns with the same house values and homebrew have the same tables."""

    mark: str
    house: HouseRules = field(compare=False)


@lru_cache(maxsize=4)
def _wordings(edition: _Edition) -> dict[str, Wording]:
    return {key: Wording.of(Filled.of(table, edition.house)) for key, table in all_tables().items()}
