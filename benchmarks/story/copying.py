"""Copies of a chapter's rows, which point at each other as the originals do."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Any
from uuid import UUID, uuid4

from benchmarks.story.chapter import Chapter
from campaigns.calendar.models import Step
from campaigns.missions.models import Mission
from core.access.homebrew import HomebrewEntry
from core.access.models import Membership, Role
from core.records import NamedRecord, named
from core.users.models import User

AN_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
ONE_SET_EACH = {
    "Campaign",
    "Invite",
    "Card",
    "Tally",
    "ScreenChoice",
    "BattlelordChart",
    "BattlelordChartLine",
}


class Copy:
    """The first copy is a new campaign. Later ones add to it."""

    def __init__(self, chapter: Chapter, number: int = 0, first: "Copy | None" = None) -> None:
        self._number = number
        originals = [row for row in chapter.rows if not (first and _only_once(row, chapter))]
        # Rows that tie are listed by id, so the new ids are handed out in the same order.
        old = sorted([*(row.pk for row in originals), *(entry.id for entry in chapter.entries if not first)])
        self._ids: dict[UUID, UUID] = dict(first._ids) if first else {}
        self._ids |= zip(old, sorted(uuid4() for _ in old), strict=True)
        self.rows = [self._set_apart(self.twin(row)) for row in originals]

    def of(self, value: Any) -> Any:
        """The value, with the copy's ids in place of the chapter's."""
        if isinstance(value, UUID):
            return self._ids.get(value, value)
        if isinstance(value, str):
            return AN_ID.sub(lambda found: str(self.of(UUID(found[0]))), value)
        return json.loads(self.of(json.dumps(value))) if value and isinstance(value, dict | list) else value

    def twin(self, row: Any, **changes: Any) -> Any:
        values = {field.attname: self.of(getattr(row, field.attname)) for field in row._meta.concrete_fields}
        return type(row)(**values | changes)

    def _set_apart(self, row: Any) -> Any:
        """Changes what must be unique."""
        if isinstance(row, User):
            row.username = row.folded_username = f"{row.username.partition('-')[0]}-{uuid4().hex[:8]}"
        elif hasattr(row, "code"):
            row.code = uuid4().hex[: len(row.code)]
        elif isinstance(row, Mission):
            row.number += self._number
        elif isinstance(row, Step):
            earlier = (row.date - row.start) * self._number
            row.start, row.date = row.start - earlier, row.date - earlier
        elif isinstance(row, HomebrewEntry) and self._number:
            row.key += f"-{self._number}"
        if self._number and isinstance(row, NamedRecord) and not hasattr(row, "character_id"):
            # In front, or a list's first page would be twenty copies of whatever happens to come first.
            vars(row).update(named(f"{self._number + 1} {row.name}"))
        return row


def _only_once(row: Any, chapter: Chapter) -> bool:
    runs_it = row == chapter.people["GM"] or (isinstance(row, Membership) and row.role == Role.GM)
    return runs_it or type(row).__name__ in ONE_SET_EACH


def insert(rows: Iterable[Any]) -> None:
    """Call it in a transaction, at whose end the links between the rows are checked."""
    batches = defaultdict(list)
    for row in rows:
        batches[type(row)].append(row)
    for model, batch in batches.items():
        model._default_manager.bulk_create(batch, batch_size=500)
