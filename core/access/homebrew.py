"""The store of a campaign's homebrew, and each worker's memory of it."""

from typing import NamedTuple, cast
from uuid import UUID

from django.db import models

from core.access.claims import Claim
from core.recent import Recent
from core.records import NamedRecord, Record, Subject
from core.rulebook.homebrew import Homebrew
from core.rulebook.marks import Brew, Mark

KEY_LENGTH = 60
ROWS_REMEMBERED = 12_000
LEAST_ROWS = 750  # what a campaign counts as, since even one row gives it catalogues and indexes of its own


class HomebrewEntry(NamedRecord):
    """Adds an entry to a catalogue, or changes or bans the book's entry with the same key."""

    campaign = models.ForeignKey("core.Campaign", models.PROTECT, related_name="homebrew")
    kind = models.CharField(max_length=10)
    key = models.CharField(max_length=KEY_LENGTH)
    cells = models.JSONField(default=dict, help_text="By the columns of the book's table of that kind.")
    banned = models.BooleanField(default=False)

    class Meta:
        ordering = ["search_name", "id"]
        verbose_name_plural = "homebrew entries"
        constraints = [models.UniqueConstraint(fields=["campaign", "kind", "key"], name="one_homebrew_entry_to_a_key")]

    @property
    def brew(self) -> Brew:
        return Brew(self.kind, self.key, self.cells, self.banned, self.archived)

    def subject(self) -> Subject:
        """The campaign's stamp stands for all of its homebrew, so changes to it are undone in order."""
        return Subject(cast(type[Record], self._meta.get_field("campaign").related_model), self.campaign_id)

    def claim(self) -> Claim:
        return Claim(self.campaign_id, public=True, archived=self.archived)


class Brewed(models.Model):
    """A row that names a catalogue's entry, and must still open where that entry is unknown."""

    homebrew = models.JSONField(default=list, help_text="A copy of the entry, unless it is the book's.")

    class Meta:
        abstract = True

    @property
    def mark(self) -> Mark | None:
        """Of the entry as it is now, which may have been edited since the copy was made."""
        raise NotImplementedError


class _Read(NamedTuple):
    stamp: UUID
    homebrew: Homebrew
    rows: int


_remembered = Recent[UUID, _Read](ROWS_REMEMBERED, lambda read: max(read.rows, LEAST_ROWS))


def homebrew_at(campaign_id: UUID, stamp: UUID) -> Homebrew:
    """The stamp is read again with the rows, so that newer rows are never remembered under an older stamp."""
    if (known := _remembered.get(campaign_id)) and known.stamp == stamp:
        return known.homebrew
    entries = HomebrewEntry.objects.filter(campaign=campaign_id)
    rows = list(entries.values_list("campaign__homebrew_stamp", "kind", "key", "cells", "banned", "archived"))
    homebrew = Homebrew(Brew(*row[1:]) for row in rows)
    if rows and rows[0][0] == stamp:
        _remembered[campaign_id] = _Read(stamp, homebrew, len(rows))
    return homebrew
