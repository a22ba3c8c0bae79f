"""The GM's dated reminders."""

import datetime
from typing import Any
from uuid import UUID

from campaigns.calendar.models import Reminder
from campaigns.calendar.selectors import REMINDERS
from core.access.claims import Right
from core.journal.change import Change, adding_to, editing
from core.outcome import Done
from core.records import differing, searchable
from core.spelling import long_date
from core.users.models import User


def add(*, actor: User, campaign_id: UUID, date: datetime.date, text: str, secret: bool = True) -> Done[Reminder]:
    """As GM, put a reminder in the calendar. One for a day still to come then waits until `done`."""
    with adding_to(actor, campaign_id, Right.RUN) as change:
        campaign = change.viewer.campaign(campaign_id)
        reminder = Reminder(campaign=campaign, date=date, text=text, search_text=searchable(text), secret=secret)
        reminder.done = date <= campaign.date
        _tell(change, change.create(reminder), "Reminder for")
    return change.done(reminder)


def edit(*, actor: User, reminder_id: UUID, **values: Any) -> Done[Reminder]:
    """As GM, change a reminder or tick it off. Moved to a day still to come, it reminds again."""
    with editing(actor, REMINDERS, reminder_id, Right.RUN) as (change, reminder):
        changed = differing(reminder, values)
        if changed.get("date", reminder.campaign.date) > reminder.campaign.date:
            changed.setdefault("done", False)
        change.update(reminder, **changed, search_text=searchable(values.get("text", reminder.text)))
        if change.wrote:
            _tell(
                change, reminder, "Ticked off the reminder for" if changed.get("done") else "Changed the reminder for"
            )
    return change.done(reminder)


def remove(*, actor: User, reminder_id: UUID) -> Done[Reminder]:
    """As GM, take a reminder out of the calendar."""
    with editing(actor, REMINDERS, reminder_id, Right.RUN) as (change, reminder):
        change.update(reminder, archived=True)
        _tell(change, reminder, "Removed the reminder for")
    return change.done(reminder)


def _tell(change: Change, reminder: Reminder, what: str) -> None:
    text = f"{what} {long_date(reminder.date)}: {reminder}"
    change.describe(text, public="" if reminder.secret else text)
