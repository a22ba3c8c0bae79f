"""Undo and redo, for the entry of any service."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from uuid import UUID

from django.db import IntegrityError

from core.access.check import Viewer
from core.access.claims import Right
from core.errors import Conflict, Forbidden, NotFound
from core.journal import selectors, snapshots
from core.journal.change import Change, changing, last_standing
from core.journal.models import IMPORTED, Entry, Mention
from core.journal.reports import Report
from core.journal.selectors import SeenEntry
from core.journal.snapshots import Step
from core.outcome import Done
from core.users.models import User

CLASH = "That would clash with something done since."


class Blocked(Conflict):
    """Later entries rest on the one to be undone."""

    code = "blocked"


def undo(*, actor: User, entry_id: UUID, and_later: bool = False) -> Done[SeenEntry]:
    """Take an entry back. With `and_later`, a GM takes back what rests on it too, in one step."""
    with _reversing(actor, entry_id) as (change, entry):
        _undo(change, entry, and_later=and_later)
    return change.done(selectors.as_seen(change.viewer, entry))


def unwind(actor: User, entry: Entry) -> None:
    """For a service that has checked the actor's right, and will play the entry again. A GM's takes later ones too."""
    with changing(actor, entry.campaign_id) as change:
        change.make_permanent()
        _undo(change, entry, and_later=True)


def write_again(actor: User, entry: Entry) -> Done[None]:
    """Repeat an undone entry's writes as a new entry, where redo is blocked by something that they do not touch."""
    with changing(actor, entry.campaign_id) as change:
        change.play_again(entry)
        try:
            change.replay(entry.snapshot["steps"], entry.snapshot["touched"])
        except IntegrityError:
            raise Conflict(CLASH) from None
        change.mention(entry.mentions.values_list("subject_id", flat=True))
        full, public = Report.stored(entry.text, entry.details), Report.stored(entry.public_text, entry.public_details)
        change.describe(full, public=public, reader_id=entry.reader_id, topic=entry.topic)
    return change.done(None)


def _undo(change: Change, entry: Entry, *, and_later: bool) -> None:
    if entry.undone:
        raise Conflict("That has already been undone.")
    later = later_entries(entry)
    if later and not (and_later and change.by_gm):
        raise Blocked(_why_blocked(change, later))
    for each in (*later, entry):
        _check_reversible(each)
        if each.campaign_id != entry.campaign_id:
            raise Conflict("That character has since joined a campaign. Undo that first.")
        _replay(change, each, snapshots.reverse(each.snapshot["steps"]))
    _describe(change, Entry.Kind.UNDO, "Undid", entry, later)
    change.entry.save()
    Entry.objects.filter(number__in=[each.number for each in (*later, entry)]).update(undone_by=change.entry)
    entry.undone_by = change.entry


def redo(*, actor: User, entry_id: UUID) -> Done[SeenEntry]:
    with _reversing(actor, entry_id) as (change, entry):
        if not entry.undone:
            raise Conflict("That has not been undone.")
        follows = dict(entry.mentions.values_list("subject_id", "follows"))
        last = last_standing(follows)
        if _out_of_date(change, entry) or any(last.get(subject) != number for subject, number in follows.items()):
            raise Conflict("Things have changed since that was undone, so it cannot be redone.")
        _replay(change, entry, entry.snapshot["steps"])
        _describe(change, Entry.Kind.REDO, "Redid", entry)
        entry.undone_by = None
        entry.save(update_fields=["undone_by"])
    return change.done(selectors.as_seen(change.viewer, entry))


def _out_of_date(change: Change, entry: Entry) -> bool:
    """Time that passed again would miss whatever was done meanwhile, and a dated entry fits only its own day."""
    if entry.moves_date:
        since = selectors.entries().filter(campaign=entry.campaign_id, number__gt=entry.undone_by_id)
        return selectors.standing(since).exists()
    return entry.dated is not None and entry.dated != change.date


def resting_on(viewer: Viewer, entry: Entry) -> list[SeenEntry]:
    """What "undo back to here" would also take back, for a GM to read first."""
    viewer.require(entry, Right.RUN, archived=True)
    return [selectors.as_seen(viewer, later) for later in later_entries(entry) if viewer.right(later, archived=True)]


def find_entry(viewer: Viewer, entry_id: UUID) -> Entry:
    entry = selectors.entries().filter(id=entry_id).first()
    if entry is None:
        raise NotFound
    # A deleted campaign is gone for its players, while a GM may still undo the deletion.
    viewer.require(entry, Right.VIEW, archived=viewer.runs(entry.campaign_id))
    return entry


@contextmanager
def _reversing(actor: User, entry_id: UUID) -> Iterator[tuple[Change, Entry]]:
    with changing(actor, find_entry(Viewer(actor), entry_id).campaign_id) as change:
        entry = find_entry(change.viewer, entry_id)
        if objection := selectors.objection(change.viewer, entry):
            raise Forbidden(objection)
        _check_reversible(entry)
        change.make_permanent()
        yield change, entry


def _check_reversible(entry: Entry) -> None:
    if entry.snapshot_format is None:
        raise Conflict("That entry cannot be undone.")
    if entry.snapshot_format == IMPORTED:
        raise Conflict("That happened before the campaign was imported, and is now only history.")
    if not entry.reversible:
        raise Conflict("That entry was made by an older version of Musterbook and is now only history.")


def later_entries(entry: Entry) -> list[Entry]:
    """Later standing actions that rest on the entry or on each other, by a subject or by the date, newest first."""
    fresh = {entry.number: entry}
    found: dict[int, Entry] = {}
    later = selectors.standing(selectors.entries())
    while numbers := set(fresh):
        # Each mention points at the action before it on its subject, so dependants form a chain.
        subjects = Mention.objects.filter(entry__in=numbers).values("subject_id")
        next_ones = list(later.filter(mentions__subject_id__in=subjects, mentions__follows__in=numbers))
        if moves := [each.number for each in fresh.values() if each.moves_date]:
            next_ones += later.filter(campaign=entry.campaign_id, number__gt=min(moves), dated__isnull=False)
        fresh = {each.number: each for each in next_ones if each.number not in found}
        found |= fresh
    return [found[number] for number in sorted(found, reverse=True)]


def _why_blocked(change: Change, later: Sequence[Entry]) -> str:
    blocker = later[-1]
    if change.viewer.right(blocker, archived=True) is Right.NONE:
        return "Something that happened later rests on this. Ask the GM to undo it."
    advice = "Undo that first, or undo back to here." if change.by_gm else "That must be undone first."
    return f"A later entry rests on this: “{selectors.report_for(change.viewer, blocker).text}”. {advice}"


def _replay(change: Change, entry: Entry, steps: Sequence[Step]) -> None:
    try:
        for step in steps:
            snapshots.apply(step, change.entry.id)
    except IntegrityError:
        raise Conflict(CLASH) from None
    snapshots.touch(entry.snapshot["touched"], change.entry.id)
    change.mention(entry.mentions.values_list("subject_id", flat=True))


def _describe(change: Change, kind: Entry.Kind, verb: str, entry: Entry, later: Sequence[Entry] = ()) -> None:
    """Players are told of the earliest entry that they could see."""
    change.entry.kind = kind
    public = next((f"{verb}: {each.public_text}" for each in (entry, *reversed(later)) if each.public_text), "")
    suffix = f" (and {len(later)} later)" if later else ""
    # The count of later entries may include secret ones, so it is left out where a player reads along.
    text = f"{verb}: {entry.text}{'' if entry.reader_id else suffix}"
    change.describe(text, public=public, reader_id=entry.reader_id)
