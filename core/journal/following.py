"""Following one journal from a cursor.

The cursor is the id of the last entry that the reader was given, so it counts nothing. A journal's entries are
numbered under its lock, so none can appear behind a cursor.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import BigIntegerField, Case, F, OuterRef, Subquery, When

from core.access.check import Viewer
from core.errors import Invalid
from core.journal import selectors, snapshots
from core.journal.models import Entry, Mention

USUAL, MOST = 100, 500


@dataclass(frozen=True, slots=True)
class Followed:
    entry: Entry
    reverses: tuple[UUID, ...]


@dataclass(frozen=True, slots=True)
class Stretch:
    results: tuple[Followed, ...]
    cursor: UUID | None
    more: bool


def follow(
    viewer: Viewer, *, campaign_id: UUID | None = None, after: UUID | None = None, page_size: int = USUAL
) -> Stretch:
    if campaign_id:
        viewer.campaign(campaign_id)
    visible = selectors.history(viewer, campaign_id=campaign_id).order_by("number")
    start = visible.filter(id=after).values_list("number", flat=True).first() if after else 0
    if start is None:
        raise Invalid("This journal has no such entry. Leave `after` out to start again.", field="after")
    found = list(visible.filter(number__gt=start)[: page_size + 1])
    entries = found[:page_size]
    targets = _targets([entry for entry in entries if entry.kind != Entry.Kind.ACTION])
    ids: dict[int, UUID] = {}
    for batch in snapshots.batches([number for numbers in targets.values() for number in numbers]):
        ids.update(visible.filter(number__in=batch).values_list("number", "id"))
    results = tuple(
        Followed(entry, tuple(ids[number] for number in sorted(targets[entry.number]) if number in ids))
        for entry in entries
    )
    return Stretch(results, entries[-1].id if entries else after, len(found) > page_size)


def _targets(reversals: Sequence[Entry]) -> defaultdict[int, set[int]]:
    """By number, the actions that each undo or redo was about.

    A subject's standing actions form a stack, and a reversal's mention names the top that it left. So a redo
    restored that top, and an undo took back all that lay above it.
    """
    targets: defaultdict[int, set[int]] = defaultdict(set)
    if not reversals:
        return targets
    mentions = Mention.objects.filter(entry__in=reversals)
    is_action = When(entry__kind=Entry.Kind.ACTION, then=F("entry"))
    earlier = Mention.objects.filter(subject_id=OuterRef("subject_id"), entry__lt=OuterRef("entry")).order_by("-entry")
    tops = earlier.annotate(top=Case(is_action, default=F("follows"), output_field=BigIntegerField())).values("top")
    actions = Mention.objects.filter(subject_id__in=mentions.values("subject_id"), entry__kind=Entry.Kind.ACTION)
    below = {(subject, n): follows for subject, n, follows in actions.values_list("subject_id", "entry", "follows")}
    rows = mentions.annotate(top=Subquery(tops[:1])).values_list("entry", "entry__kind", "subject_id", "top", "follows")
    for number, kind, subject, top, left in rows:
        if kind == Entry.Kind.REDO and left:
            targets[number].add(left)
        while kind == Entry.Kind.UNDO and top and top != left:
            targets[number].add(top)
            top = below[subject, top]
    return targets
