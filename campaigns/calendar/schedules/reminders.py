"""The GM's reminders, each a stop on its day."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from django.db.models import Q
from django.urls import reverse

from campaigns.calendar.models import Reminder
from campaigns.schedule.events import Decision, Event
from campaigns.schedule.passage import Passage, Schedule
from core.journal.change import Change


class Reminders(Schedule):
    def __init__(self, passage: Passage) -> None:
        super().__init__(passage)
        rows = passage.campaign.reminders.filter(Q(date__gt=passage.today) | Q(done=False), archived=False)
        self._reminders = list(rows.order_by("date", "search_text"))
        self._coming = deque(reminder for reminder in self._reminders if reminder.date > passage.today)

    def next_day(self) -> date | None:
        return self._coming[0].date if self._coming else None

    def reach(self, days: int) -> None:
        while self.next_day() == self.passage.today:
            self.passage.tell(_event(self._coming.popleft()))

    def waiting(self) -> Iterator[Event]:
        return (_event(each) for each in self._reminders if each.date <= self.passage.today and not each.done)

    def save(self, change: Change) -> None:
        pass


def _event(reminder: Reminder) -> Event:
    url = f"{reverse('calendar', args=[reminder.campaign_id])}?_reminder={reminder.pk}"
    return replace(reminder.event, decision=None if reminder.done else Decision("Open", url))
