"""Susceptible animals sicken on a strange world."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from django.urls import reverse

from campaigns.schedule.events import Decision, Event, Topic
from campaigns.schedule.passage import Passage, Schedule
from characters.identity.models import Character
from core.journal.change import Change
from creatures.animals.models import Animal


class Transplants(Schedule):
    """The book gives the illness no figures, so it stands as a decision until the GM settles it."""

    def __init__(self, passage: Passage) -> None:
        super().__init__(passage)
        rows = Animal.objects.select_related("character").filter(
            character__campaign=passage.campaign, character__archived=False, character__vitals__dead=False
        )
        abroad = rows.exclude(sickens_on=None).order_by("character__search_name", "pk")
        self._due = {each.character: each.sickens_on for each in abroad if each.sickens_on}

    def next_day(self) -> date | None:
        return min((day for day in self._due.values() if day > self.passage.today), default=None)

    def reach(self, days: int) -> None:
        for creature, day in self._due.items():
            if day == self.passage.today:
                self.passage.tell(self._event(creature, "sickens"))

    def waiting(self) -> Iterator[Event]:
        return (self._event(creature, "is ill") for creature, day in self._due.items() if day <= self.passage.today)

    def save(self, change: Change) -> None:
        change.rely_on(*self._due)

    def _event(self, creature: Character, verb: str) -> Event:
        decision = Decision("Decide", reverse("animal", args=[creature.pk]), urgent=True)
        audience = replace(creature.claim(), public=False)
        text = f"{creature} {verb}, away from its homeworld"
        return Event(self.passage.today, Topic.HEALTH, text, audience, decision=decision)
