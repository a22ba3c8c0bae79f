"""What an encounter's rows held before the fight began, read back from the journal."""

from collections import defaultdict
from itertools import dropwhile
from typing import Any, TypeVar

from combat.encounters.models import Encounter
from combat.personal.models import Action
from core.journal import snapshots
from core.journal.models import SNAPSHOT_FORMAT, Entry
from core.journal.selectors import standing
from core.journal.snapshots import Snapshot
from core.records import Record

R = TypeVar("R", bound=Record)

# Someone who was first put on the sketch during the fight keeps that place.
SPOT = ("x_m", "y_m")


class SetUp:
    """The fight begins with the first initiative or action. Those who joined later are as they came."""

    def __init__(self, encounter: Encounter) -> None:
        entries = standing(Entry.objects.filter(mentions__subject_id=encounter.pk, snapshot_format=SNAPSHOT_FORMAT))
        written = entries.order_by("number").values_list("snapshot", flat=True).iterator(chunk_size=100)
        self._before: dict[str, dict[str, Any]] = defaultdict(dict)
        for snapshot in dropwhile(lambda each: not _is_fighting(each), written):
            self._note(snapshot)

    def _note(self, snapshot: Snapshot) -> None:
        rows = [row for step in snapshot["steps"] for row in step["rows"]]
        # A newcomer is made in several steps of one entry.
        made = {row["id"] for row in rows if row["before"] is None}
        for row in rows:
            for name, value in ({} if row["id"] in made else row["before"] or {}).items():
                if value is not None or name not in SPOT:
                    self._before[row["id"]].setdefault(name, value)

    def of(self, record: R) -> R:
        """An unsaved likeness, with the same id."""
        columns = snapshots.columns(type(record))
        now = {name: getattr(record, name) for name in columns}
        then = {name: columns[name].to_python(value) for name, value in self._before[str(record.pk)].items()}
        return type(record)(id=record.pk, **now | then)


def _is_fighting(snapshot: Snapshot) -> bool:
    for step in snapshot["steps"]:
        changed = step["rows"][0]["before"] or {}
        if step["model"] == Action._meta.label_lower or (
            step["model"] == Encounter._meta.label_lower and changed.keys() & {"turn", "ended"}
        ):
            return True
    return False
