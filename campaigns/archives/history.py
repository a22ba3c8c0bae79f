"""Stores an imported journal, to be read but never undone."""

from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from uuid import UUID

from campaigns.archives.staging import Staged
from core.backups.manifest import Damaged
from core.backups.rows import Row, insert
from core.journal.models import IMPORTED, Entry, Mention
from core.journal.snapshots import Snapshot, batches

OUT_OF_ORDER = "its journal is out of order"
NO_WRITES: Snapshot = {"steps": [], "touched": {}}


def store_journal(staged: Staged, campaign_id: UUID) -> None:
    stored, numbers = Entry.objects.filter(campaign=campaign_id), _Numbers()
    insert(Entry, numbers.entries(staged.rows(Entry)), renumber=True)
    numbers.new.extend(stored.order_by("number").values_list("number", flat=True).iterator())
    for undo, undone in numbers.undone.items():
        for batch in batches(undone):
            stored.filter(number__in=[numbers.of(each) for each in batch]).update(undone_by=numbers.of(undo))
    insert(Mention, numbers.mentions(staged.rows(Mention)), renumber=True)


class _Numbers:
    """All campaigns' entries are numbered in one run, so imported ones get new numbers, in the same order."""

    def __init__(self) -> None:
        self.old, self.new = array("q"), array("q")
        self.undone: defaultdict[int, list[int]] = defaultdict(list)  # by the entry that undid them

    def entries(self, rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            if self.old and row["number"] <= self.old[-1]:
                raise Damaged(OUT_OF_ORDER)
            self.old.append(row["number"])
            if row["undone_by_id"] is not None:
                self.undone[row["undone_by_id"]].append(row["number"])
            yield row | {"undone_by_id": None, "snapshot": NO_WRITES, "snapshot_format": IMPORTED}

    def mentions(self, rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            follows = row["follows"]
            if follows is not None and follows >= row["entry_id"]:
                raise Damaged(OUT_OF_ORDER)
            # What a character did before joining is in its player's own journal, and not in the file.
            yield row | {"entry_id": self.of(row["entry_id"]), "follows": follows and self._find(follows)}

    def of(self, number: int) -> int:
        if (found := self._find(number)) is None:
            raise Damaged("its journal points at an entry that it does not hold")
        return found

    def _find(self, number: int) -> int | None:
        place = bisect_left(self.old, number)
        return self.new[place] if place < len(self.old) and self.old[place] == number else None
