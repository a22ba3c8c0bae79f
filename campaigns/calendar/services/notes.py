"""The GM's dated notes and reminders."""

import datetime
from typing import Any
from uuid import UUID

from campaigns.calendar.models import Note
from campaigns.calendar.selectors import NOTES
from core.access.claims import Right
from core.journal.change import Change, adding_to, editing
from core.outcome import Done
from core.records import differing, searchable
from core.spelling import long_date
from core.users.models import User


def add(*, actor: User, campaign_id: UUID, date: datetime.date, text: str, secret: bool = True) -> Done[Note]:
    """As GM, put a note in the calendar. One for a day still to come is a reminder, which then waits until `done`."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        campaign = change.viewer.campaign(campaign_id)
        note = Note(campaign=campaign, date=date, text=text, search_text=searchable(text), secret=secret)
        note.done = date <= campaign.date
        _tell(change, change.create(note), "Noted for")
    return change.done(note)


def edit(*, actor: User, note_id: UUID, **values: Any) -> Done[Note]:
    """As GM, change a note or tick it off. Moved to a day still to come, it reminds again."""
    with editing(actor, NOTES, note_id, Right.RUN) as (change, note):
        changed = differing(note, values)
        if changed.get("date", note.campaign.date) > note.campaign.date:
            changed.setdefault("done", False)
        change.update(note, **changed, search_text=searchable(values.get("text", note.text)))
        if change.wrote:
            _tell(change, note, "Ticked off the note for" if changed.get("done") else "Changed the note for")
    return change.done(note)


def remove(*, actor: User, note_id: UUID) -> Done[Note]:
    """As GM, take a note out of the calendar."""
    with editing(actor, NOTES, note_id, Right.RUN) as (change, note):
        change.update(note, archived=True)
        _tell(change, note, "Removed the note for")
    return change.done(note)


def _tell(change: Change, note: Note, what: str) -> None:
    text = f"{what} {long_date(note.date)}: {note}"
    change.describe(text, public="" if note.secret else text)
