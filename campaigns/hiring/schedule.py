"""Reminds a unit that is out of contract of each month's search, and of the offers that wait for its answer."""

from collections import Counter
from collections.abc import Iterable
from datetime import date

from django.db.models import Max
from django.urls import reverse

from campaigns.contracts.models import Contract
from campaigns.contracts.rules.status import Status
from campaigns.schedule.events import Decision, Event, Topic
from campaigns.schedule.passage import Passage, Schedule
from campaigns.units.models import Unit
from campaigns.units.selectors import UNITS
from core.journal.change import Change
from core.months import first_of_next_month, months_between


class Openings(Schedule):
    def __init__(self, passage: Passage) -> None:
        super().__init__(passage)
        known = Contract.objects.filter(unit__campaign=passage.campaign, archived=False, hidden=False)
        units = UNITS.filter(campaign=passage.campaign, archived=False)
        idle = units.exclude(pk__in=known.filter(status=Status.ACTIVE).values("unit"))
        looked = idle.annotate(looked=Max("hunts__date"))
        self._idle = [(unit, reverse("unit-contracts", args=[unit.pk])) for unit in looked]
        self._offers = known.filter(status=Status.OFFERED).values_list("unit", "expires")

    def next_day(self) -> date | None:
        return first_of_next_month(self.passage.today) if self._idle else None

    def reach(self, days: int) -> None:
        if self.passage.today.day == 1:
            for unit, url in self._idle:
                self.passage.tell(self._can_look(unit, url))

    def waiting(self) -> Iterable[Event]:
        if not self._idle:
            return
        today = self.passage.today
        offers = Counter(unit_id for unit_id, expires in self._offers if not expires or expires > today)
        for unit, url in self._idle:
            if not unit.looked or months_between(unit.looked, today):
                yield self._can_look(unit, url)
            if count := offers[unit.pk]:
                text = f"{unit} has {count} offer{'s' * (count > 1)} to answer"
                yield Event(today, Topic.CONTRACT, text, unit.claim(), decision=Decision("Compare", url))

    def save(self, change: Change) -> None:
        """It only tells."""

    def _can_look(self, unit: Unit, url: str) -> Event:
        text, decision = f"{unit} can look for work", Decision("Look", f"{url}#hunt")
        return Event(self.passage.today, Topic.CONTRACT, text, unit.claim(), recurring=True, decision=decision)
