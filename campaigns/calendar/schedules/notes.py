"""The GM's notes, each a stop on its day."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from django.db.models import Q
from django.urls import reverse

from campaigns.calendar.models import Note
from campaigns.schedule.events import Decision, Event
from campaigns.schedule.passage import Passage, Schedule
from core.journal.change import Change


class Notes(Schedule):
    def __init__(self, passage: Passage) -> None:
        super().__init__(passage)
        rows = passage.campaign.notes.filter(Q(date__gt=passage.today) | Q(done=False), archived=False)
        self._notes = list(rows.order_by("date", "search_text"))
        self._coming = deque(note for note in self._notes if note.date > passage.today)

    def next_day(self) -> date | None:
        return self._coming[0].date if self._coming else None

    def reach(self, days: int) -> None:
        while self.next_day() == self.passage.today:
            self.passage.tell(_reminder(self._coming.popleft()))

    def waiting(self) -> Iterator[Event]:
        return (_reminder(note) for note in self._notes if note.date <= self.passage.today and not note.done)

    def save(self, change: Change) -> None:
        pass


def _reminder(note: Note) -> Event:
    url = f"{reverse('calendar', args=[note.campaign_id])}?_note={note.pk}"
    return replace(note.event, decision=None if note.done else Decision("Open", url))
