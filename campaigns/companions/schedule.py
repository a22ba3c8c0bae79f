"""Susceptible animals sicken on a strange world."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from django.db.models import Exists, OuterRef, Q
from django.urls import reverse

from campaigns.companions.homes import is_at_home
from campaigns.schedule.events import Decision, Event, Topic
from campaigns.schedule.passage import Passage, Schedule
from characters.identity.models import Character
from core.journal.change import Change
from creatures.animals.models import Animal
from creatures.blocks.models import StoredTrait
from creatures.species.selectors import homeworlds

ANIMALS = Animal.objects.select_related("block", "character__master__place", "character__master__campaign__place")
SUSCEPTIBLE = Exists(StoredTrait.objects.filter(block=OuterRef("block"), key="susceptible"))


class Transplants(Schedule):
    """The book gives the illness no figures, so it stands as a decision until the GM settles it."""

    def __init__(self, passage: Passage) -> None:
        super().__init__(passage)
        rows = ANIMALS.filter(
            character__campaign=passage.campaign, character__archived=False, character__vitals__dead=False
        )
        watched = Q(sickens_on__isnull=False) | Q(SUSCEPTIBLE, character__master__isnull=False)
        self._animals = list(rows.filter(watched).order_by("character__search_name", "pk"))
        self._due = {each.character: each.sickens_on for each in self._animals if each.sickens_on}

    def next_day(self) -> date | None:
        return min((day for day in self._due.values() if day > self.passage.today), default=None)

    def reach(self, days: int) -> None:
        for creature, day in self._due.items():
            if day == self.passage.today:
                self.passage.tell(self._event(creature, "sickens, away from its homeworld"))

    def waiting(self) -> Iterator[Event]:
        homes = homeworlds(self.passage.campaign.pk) if self._animals else {}
        for animal in self._animals:
            at_home, day = is_at_home(animal, homes), animal.sickens_on
            if day and at_home:
                yield self._event(animal.character, "is home again, and need not sicken")
            elif day and day <= self.passage.today:
                yield self._event(animal.character, "is ill, away from its homeworld")
            elif at_home is False and not day:
                yield self._event(animal.character, "is Susceptible, and off its homeworld")

    def save(self, change: Change) -> None:
        change.rely_on(*self._due)

    def _event(self, creature: Character, verb: str) -> Event:
        decision = Decision("Decide", reverse("animal", args=[creature.pk]), urgent=True)
        audience = replace(creature.claim(), public=False)
        text = f"{creature} {verb}"
        return Event(self.passage.today, Topic.HEALTH, text, audience, decision=decision)
