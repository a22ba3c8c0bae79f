"""Writing notes and the play log."""

import datetime
from typing import Any
from uuid import UUID

from django.utils import timezone

from campaigns.links import texts
from campaigns.links.kinds import Scope
from campaigns.links.rules import addresses_in
from campaigns.notes import rules
from campaigns.notes.models import Note, NoteLink
from campaigns.notes.selectors import NOTES
from core.access.claims import Right
from core.advice import Advice, Kind
from core.errors import Invalid
from core.journal.change import Change, adding_to, editing
from core.outcome import Done
from core.records import differing, named, with_search_name
from core.spelling import long_date
from core.users.models import User

TYPING = "typing"
# Taking out more than this many characters begins a new journal entry, so that Undo can bring them back.
SMALL_CUT = 40
CLASH = Advice(Kind.NOTE, "Two editors", "Someone else changed the same passage. Both versions are kept.")


def add(
    *,
    actor: User,
    campaign_id: UUID,
    kind: str = Note.Kind.NOTE,
    name: str = "",
    text: str = "",
    secret: bool = True,
    **dates: datetime.date,
) -> Done[Note]:
    """Write a note, or with the `kind` log an entry in the play log. Any member may."""
    with adding_to(actor, campaign_id, Right.VIEW) as change:
        campaign = change.viewer.campaign(campaign_id)
        _check_dates(kind, dates)
        if kind == Note.Kind.LOG:
            dates = {"date": campaign.date, "played_on": timezone.localdate()} | dates
        name = name or (f"Session of {long_date(dates['played_on'])}" if dates else "Untitled note")
        note = Note(campaign=campaign, author=actor, kind=kind, secret=secret, **named(name), **dates)
        note.text = texts.to_store(Scope(change.viewer, campaign), text)
        note.search_text = texts.searchable_text(name, note.text)
        _relink(change, change.create(note), before="")
        _tell(change, note, "Wrote")
    return change.done(note)


def edit(*, actor: User, note_id: UUID, text: str | None = None, base: str | None = None, **values: Any) -> Done[Note]:
    """As its author or a GM, change a note, share it or make it secret."""
    with editing(actor, NOTES, note_id, Right.PLAY) as (change, note):
        _check_dates(note.kind, values)
        if text is not None:
            values["text"] = _text_to_store(change, note, text, base)
        if changed := differing(note, values):
            _update(change, note, changed)
            _tell(change, note, {True: "Hid", False: "Shared", None: "Edited"}[changed.get("secret")])
    return change.done(note)


def keep_typing(*, actor: User, note_id: UUID, text: str, base: str) -> Done[Note]:
    """The editor's save at each pause. A run of them is one journal entry, and one step of Undo."""
    with editing(actor, NOTES, note_id, Right.PLAY) as (change, note):
        stored = _text_to_store(change, note, text, base)
        if stored != note.text:
            cut = rules.cut_from(note.text, stored)
            _update(change, note, {"text": stored})
            _tell(change, note, "Edited", topic=TYPING if cut <= SMALL_CUT else "")
            change.continue_last()
    return change.done(note)


def delete(*, actor: User, note_id: UUID) -> Done[Note]:
    """As its author or a GM, delete a note. Either can restore it."""
    with editing(actor, NOTES, note_id, Right.PLAY) as (change, note):
        change.update(note, archived=True)
        _tell(change, note, "Deleted")
    return change.done(note)


def restore(*, actor: User, note_id: UUID) -> Done[Note]:
    """Bring back a deleted note, and with it the links to it."""
    with editing(actor, NOTES, note_id, Right.PLAY, archived=True) as (change, note):
        change.update(note, archived=False)
        if change.wrote:
            _tell(change, note, "Restored")
    return change.done(note)


def _check_dates(kind: str, values: dict[str, Any]) -> None:
    for field in ("date", "played_on"):
        if field in values and kind != Note.Kind.LOG:
            raise Invalid("Only an entry in the play log has dates.", field=field)


def _text_to_store(change: Change, note: Note, typed: str, base: str | None) -> str:
    scope = Scope(change.viewer, note.campaign)
    sent = texts.to_store(scope, typed, note.text)
    if base is None:
        return sent
    merged = rules.merge(texts.to_store(scope, base, note.text), note.text, sent)
    if merged.clashed:
        change.warn(CLASH)
    return merged.text


def _update(change: Change, note: Note, values: dict[str, Any]) -> None:
    before = note.text
    words = texts.searchable_text(values.get("name", note.name), values.get("text", before))
    change.update(note, **with_search_name(values), search_text=words, edited_at=timezone.now())
    _relink(change, note, before)


def _relink(change: Change, note: Note, before: str) -> None:
    old, new = set(addresses_in(before)), set(addresses_in(note.text))
    change.delete_all(list(note.links.filter(target__in=old - new)))
    change.create_all([NoteLink(note=note, target=target) for target in sorted(new - old)])


def _tell(change: Change, note: Note, verb: str, topic: str = "") -> None:
    text = f"{verb} the {note.get_kind_display().lower()} “{note}”"
    change.describe(text, public="" if note.secret else text, reader_id=note.author_id, topic=topic)
