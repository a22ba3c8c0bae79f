"""A service call is one transaction, one lock and one journal entry, and writes only through its `Change`."""

import datetime
import random
import uuid
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar, cast
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import Max, OuterRef, QuerySet, Subquery
from django.utils.crypto import salted_hmac

from core.access.check import Viewer
from core.access.claims import Claimed, Right
from core.access.locks import locked
from core.access.models import Campaign, Membership, Role
from core.advice import Advice
from core.dice.roller import Roll, Roller, Typed, TypedDice
from core.errors import Busy, Conflict
from core.journal import snapshots
from core.journal.models import SNAPSHOT_FORMAT, Entry, Mention
from core.journal.reports import Report
from core.journal.snapshots import RowWrite, Snapshot, Step
from core.outcome import Done
from core.records import Record, searchable
from core.rulebook.house import HouseRules
from core.users.models import User

R = TypeVar("R", bound=Record)
T = TypeVar("T")

SITTING = datetime.timedelta(minutes=10)

_open: ContextVar["Change | None"] = ContextVar("open_change", default=None)

SPENDERS: list[Callable[["Change", Counter[UUID]], None]] = []
"""Whoever hands out metered terms adds a function here, to take off the uses that a change's rolls spent."""


class Change:
    def __init__(self, actor: User, scope: Campaign | User) -> None:
        self.actor = actor
        self.viewer = Viewer(actor)
        self.campaign = scope if isinstance(scope, Campaign) else None
        self.campaign_id = self.campaign.pk if self.campaign else None
        self.by_gm = self.viewer.runs(self.campaign_id)
        self.entry = Entry(
            id=uuid.uuid4(),
            campaign=self.campaign,
            actor=actor,
            as_gm=self.by_gm,
            snapshot_format=SNAPSHOT_FORMAT,
        )
        self._luck: random.Random | None = None
        self._continued: UUID | None = None
        self._scope = scope
        self._steps: list[Step] = []
        self._subjects: set[UUID] = set()
        self._touched: dict[str, set[str]] = defaultdict(set)
        self._rollers: list[Roller] = []
        self._warnings: list[Advice] = []

    @property
    def house(self) -> HouseRules:
        return self.campaign.house if self.campaign else HouseRules()

    @property
    def date(self) -> datetime.date | None:
        """Today in the campaign, on which the entry then rests. Outside one there is no calendar."""
        self.entry.dated = self.campaign.date if self.campaign else None
        return self.entry.dated

    @property
    def today(self) -> datetime.date:
        """The same, for a change that can only happen in a campaign."""
        return cast(datetime.date, self.date)

    @property
    def wrote(self) -> bool:
        return bool(self._steps)

    @property
    def replaying(self) -> bool:
        return self._luck is not None

    def play_again(self, entry: Entry) -> None:
        """Take an earlier entry's place. Any dice that it lacks fall the same way in a preview as in the end."""
        self._luck = random.Random(salted_hmac("replay", str(entry.id), algorithm="sha256").digest())
        self.entry.server_rolled, self.entry.binding = entry.server_rolled, entry.binding

    @property
    def step_count(self) -> int:
        """Marks a place among the writes, from which `take_back` can later start or stop."""
        return len(self._steps)

    @property
    def rolls(self) -> list[Roll]:
        return [roll for roller in self._rollers for roll in roller.rolls]

    @property
    def dice(self) -> dict[str, Typed]:
        """What it takes to play this change again."""
        return {name: faces for roller in self._rollers for name, faces in roller.kept.items()}

    def take_back(self, entry: Entry, first_step: int, last_step: int) -> None:
        """Reverse a part of an earlier entry, as writes of this one. Rows already loaded are stale after it."""
        if entry.snapshot_format not in (SNAPSHOT_FORMAT, None):
            raise Conflict("That is now only history, so it cannot be worked out again. Set the figures by hand.")
        self.replay(snapshots.reverse(entry.snapshot["steps"][first_step:last_step]), entry.snapshot["touched"])

    def replay(self, steps: Sequence[Step], touched: Mapping[str, Sequence[str]]) -> None:
        """Refused if what the steps began from has changed since."""
        for step in steps:
            if not snapshots.fits(step):
                raise Conflict("Things have changed since, so that cannot be worked out again.")
            snapshots.apply(step, self.entry.id)
        self._steps += steps
        for label, ids in touched.items():
            self._touched[label].update(ids)

    def create(self, record: R) -> R:
        self.create_all([record])
        return record

    def create_all(self, records: Sequence[Record]) -> None:
        """Insert records of one model."""
        self._write(records, [{"id": str(r.pk), "before": None, "after": snapshots.capture(r)} for r in records])

    def update(self, record: Record, **values: Any) -> None:
        self.update_all([(record, values)])

    def update_all(self, updates: Iterable[tuple[Record, Mapping[str, Any]]]) -> None:
        """Set fields on records of one model. Values that stay the same are not written."""
        batches: dict[tuple[str, ...], list[tuple[Record, RowWrite]]] = defaultdict(list)
        for record, values in updates:
            attnames = [cast(Any, record._meta.get_field(name)).attname for name in values]
            before = snapshots.capture(record, attnames)
            for name, value in values.items():
                setattr(record, name, value)
            after = {k: v for k, v in snapshots.capture(record, attnames).items() if v != before[k]}
            if after:
                row: RowWrite = {
                    "id": str(record.pk),
                    "before": {k: before[k] for k in after},
                    "after": after,
                }
                batches[tuple(after)].append((record, row))
        for batch in batches.values():
            self._write([record for record, _ in batch], [row for _, row in batch])

    def delete_all(self, records: Sequence[Record]) -> None:
        """Remove parts of a larger record. What users delete by name is archived instead."""
        self._write(records, [{"id": str(r.pk), "before": snapshots.capture(r), "after": None} for r in records])

    def move_date(self, campaign: Campaign, day: datetime.date) -> None:
        """Whatever goes by the new date must be undone before this can be."""
        self.update(campaign, date=day)
        self.campaign, self.entry.moves_date = campaign, True

    def rely_on(self, *records: Record) -> None:
        """Keep earlier entries about these records from being undone while this one stands."""
        self.mention(record.subject().id for record in records)

    def mention(self, subject_ids: Iterable[UUID]) -> None:
        self._subjects.update(subject_ids)

    def roller(self, dice: TypedDice) -> Roller:
        self._rollers.append(roller := Roller(dice, self._luck))
        return roller

    def draw_lots(self, lots: Sequence[T], count: int) -> list[T]:
        """Some at random, or all if there are too few. As with the server's dice, only a GM can then undo."""
        self.entry.server_rolled = True
        return (self._luck or random.SystemRandom()).sample(lots, min(count, len(lots)))

    @property
    def last_roller(self) -> Roller:
        """The one that holds what was typed, for a roll that follows from the service's own."""
        return self._rollers[-1] if self._rollers else self.roller(None)

    def warn(self, *advice: Advice) -> None:
        self._warnings += [item for item in advice if item not in self._warnings]

    def describe(
        self,
        report: Report | str,
        *,
        public: Report | str = "",
        reader_id: UUID | None = None,
        topic: str = "",
    ) -> None:
        """Say what happened: in full for GMs and one reader, and optionally for all players.

        A nested service's words are replaced by its caller's, who speaks last.
        """
        full, shown = (Report(r) if isinstance(r, str) else r for r in (report, public))
        entry = self.entry
        entry.topic = topic
        entry.text, entry.details, entry.reader_id = full.text, full.details(), reader_id
        entry.public_text, entry.public_details = shown.text, shown.details()
        entry.public = bool(shown.text)
        entry.search_text, entry.search_public_text = searchable(full.text), searchable(shown.text)

    def announce(self, report: Report | str) -> None:
        self.describe(report, public=report)

    def continue_last(self) -> None:
        """Take in the campaign's last entry, if it is this user's, recent, and on the same topic and subjects.

        For saves made while someone types. Call it last, after `describe`. The entry keeps its id, which may be
        a follower's cursor, or what an Undo button names.
        """
        last = Entry.objects.filter(campaign=self.campaign).order_by("-number").first()
        if not (last and last.topic and last.reversible and self.entry.at - last.at < SITTING):
            return
        subjects = set(last.mentions.values_list("subject_id", flat=True))
        if (last.actor_id, last.topic, subjects) == (self.actor.pk, self.entry.topic, self._subjects):
            self._steps = snapshots.joined(last.snapshot["steps"], self._steps)
            for label, ids in last.snapshot["touched"].items():
                self._touched[label].update(ids)
            self.entry.at, self._continued = last.at, last.id
            last.delete()

    def make_binding(self) -> None:
        """Leave undo to a GM, where a player could gain by it after seeing what followed."""
        self.entry.binding = True

    def make_permanent(self) -> None:
        self.entry.snapshot_format = None

    def done(self, value: T) -> Done[T]:
        return Done(value, self.entry.id if self.entry.text else None, tuple(self._warnings))

    def _write(self, records: Sequence[Record], rows: list[RowWrite]) -> None:
        if not records:
            return
        step: Step = {"model": records[0]._meta.label_lower, "rows": rows}
        if rows[0]["before"] is None:
            snapshots.insert(records, self.entry.id)
        else:
            snapshots.apply(step, self.entry.id)
        self._steps.append(step)
        for record in records:
            record.version = self.entry.id
            subject = record.subject()
            self._subjects.add(subject.id)
            if subject.id != record.pk:
                self._touched[subject.model._meta.label_lower].add(str(subject.id))

    def _finish(self) -> None:
        entry = self.entry
        if spent := sum((roller.spent for roller in self._rollers), Counter[UUID]()):
            for spend in SPENDERS:
                spend(self, spent)
        if not entry.text:
            if self._steps:
                raise RuntimeError("A service wrote without describing its change.")
            return
        snapshot: Snapshot = {
            "steps": self._steps,
            "touched": {k: sorted(v) for k, v in self._touched.items()},
        }
        snapshots.touch(snapshot["touched"], entry.id)
        entry.id = self._continued or entry.id  # only now, as the rows' versions must be new
        follows = last_standing(self._subjects)
        entry.snapshot = snapshot
        entry.server_rolled |= any(roll.by_server for roll in self.rolls)
        entry.save()
        Mention.objects.bulk_create(
            Mention(entry=entry, subject_id=subject, follows=follows.get(subject)) for subject in self._subjects
        )
        self._scope.revision = uuid4()
        self._scope.save(update_fields=["revision"])


_LAST_STANDING = Subquery(
    Mention.objects.filter(subject_id=OuterRef("subject_id"), entry__kind=Entry.Kind.ACTION, entry__undone_by=None)
    .order_by("-entry_id")
    .values("entry_id")[:1]
)


def last_standing(subject_ids: Iterable[UUID]) -> dict[UUID, int]:
    """For each subject, the number of its latest action that has not been undone."""
    # One mention stands for each subject, so that only its latest entries are read, and not its whole history.
    one_each = Mention.objects.filter(subject_id__in=subject_ids).values("subject_id").annotate(one=Max("pk"))
    found = Mention.objects.filter(pk__in=one_each.values("one")).values_list("subject_id", _LAST_STANDING)
    return {subject: number for subject, number in found if number}


@contextmanager
def changing(actor: User, campaign_id: UUID | None) -> Iterator[Change]:
    """Lock a campaign, or the actor's own records, and journal what the block writes."""
    if outer := _open.get():
        if outer.campaign_id != campaign_id:
            raise RuntimeError("One service call cannot change two campaigns.")
        yield outer
        return
    with locked(actor, campaign_id) as scope:
        change = Change(actor, scope)
        token = _open.set(change)
        try:
            yield change
            change._finish()
        finally:
            _open.reset(token)


@contextmanager
def founding(actor: User, campaign: Campaign, *, past: Callable[[], None] | None = None) -> Iterator[Change]:
    """Begin a new campaign's first change. Its row and its first GM must exist before there is a journal to undo.

    `past` stores the rows that an imported campaign arrives with, which are no part of any entry.
    """
    with transaction.atomic():
        campaign.save()
        Membership.objects.create(campaign=campaign, user=actor, role=Role.GM)
        with changing(actor, campaign.pk) as change:
            change.make_permanent()
            if past:
                past()
            yield change


@contextmanager
def editing(
    actor: User, rows: QuerySet[R], pk: UUID, need: Right, *, archived: bool = False
) -> Iterator[tuple[Change, R]]:
    """Begin a change to one record: check the actor's right, take the lock, then read it afresh."""
    seen = Viewer(actor).fetch(rows.prefetch_related(None), pk, need, archived=archived)
    campaign_id = cast(Claimed, seen).claim().campaign_id
    with changing(actor, campaign_id) as change:
        record = change.viewer.fetch(rows, pk, need, archived=archived)
        if cast(Claimed, record).claim().campaign_id != campaign_id:
            raise Busy  # it moved while we waited, so we hold the wrong lock
        change.rely_on(record)
        yield change, record


@contextmanager
def adding_to(actor: User, campaign_id: UUID | None, need: Right) -> Iterator[Change]:
    """Begin a change that adds something to a campaign, or to the actor's own records."""
    if campaign_id:
        Viewer(actor).campaign(campaign_id, need)
    with changing(actor, campaign_id) as change:
        if change.campaign:
            change.viewer.require(change.campaign, need)
        yield change
