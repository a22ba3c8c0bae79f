"""Birthdays. Age and what it does to a sheet follow from the date, so there is only the telling to do."""

import heapq
from datetime import date
from functools import cached_property
from uuid import UUID

from django.db.models import Q

from campaigns.calendar.schedules.people import holdings_by_character, living, private
from campaigns.schedule.events import Event, Topic
from campaigns.schedule.passage import Passage, Schedule
from characters.advancement.rules.aging import birthday, milestone_of
from characters.identity.models import Character
from characters.identity.rules import age_on
from characters.stats.rules.book import AGING, PHENOTYPES
from characters.stats.rules.house import AGING as AGING_APPLIES
from characters.stats.rules.profile import Holding
from characters.stats.rules.refs import StatKind
from core.journal.change import Change
from core.spelling import listing, signed

MILESTONES = {row.age: row for row in AGING}


class Birthdays(Schedule):
    """Of the party and of NPCs that the players know or play. Any other NPC's is told only if it changes the sheet."""

    def __init__(self, passage: Passage) -> None:
        super().__init__(passage)
        self._aging = passage.house[AGING_APPLIES]
        known = Q(kind=Character.Kind.PC) | Q(revealed=True) | Q(owner__isnull=False)
        self._rows = living(passage.campaign).filter(Q() if self._aging else known)
        self._people = list(self._rows)
        # By day, then by place among the people: the age that they will turn, and their date of birth.
        self._coming: list[tuple[date, int, int, date]] = []
        for place, character in enumerate(self._people):
            if character.born:
                self._expect(place, max(1, age_on(character.born, passage.today) + 1), character.born)

    def _expect(self, place: int, age: int, born: date) -> None:
        heapq.heappush(self._coming, (birthday(born, age), place, age, born))

    def next_day(self) -> date | None:
        return self._coming[0][0] if self._coming else None

    def reach(self, days: int) -> None:
        while self.next_day() == self.passage.today:
            today, place, age, born = heapq.heappop(self._coming)
            character = self._people[place]
            self._expect(place, age + 1, born)
            if character.claim().public or character.owner_id:
                self.passage.tell(Event(today, Topic.BIRTHDAY, f"{character} turns {age}", character.claim()))
            if self._aging and age in MILESTONES:
                self.passage.tell(Event(today, Topic.BIRTHDAY, self._aged(character, age), private(character)))

    def _aged(self, character: Character, age: int) -> str:
        holdings, phenotype = self._holdings[character.pk], PHENOTYPES[character.phenotype]
        milestone = milestone_of(MILESTONES[age], holdings, self.passage.house, phenotype, age=age, born=None)
        effects = [*(f"{score.label} {signed(score.value)}" for score in milestone.scores), milestone.trait]
        return f"Aging at {age} gives {character} {listing([*filter(None, effects)]) or 'XP that moves no score yet'}"

    @cached_property
    def _holdings(self) -> dict[UUID, list[Holding]]:
        return holdings_by_character(self._rows, StatKind.ATTRIBUTE, StatKind.TRAIT)

    def save(self, change: Change) -> None:
        pass
