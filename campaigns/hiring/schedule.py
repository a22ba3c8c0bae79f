"""Reminds a unit that is out of contract of each month's search, and of the offers that wait for an answer."""

from collections import Counter
from collections.abc import Iterable
from datetime import date

from django.db.models import Max, Prefetch
from django.urls import reverse

from campaigns.contracts.models import Contract
from campaigns.contracts.rules.status import Status
from campaigns.hiring.models import Move
from campaigns.hiring.rules.talks import Side, Talks
from campaigns.schedule.events import Decision, Event, Topic
from campaigns.schedule.passage import Passage, Schedule
from campaigns.units.models import Unit
from campaigns.units.selectors import UNITS
from core.access.claims import Claim
from core.journal.change import Change
from core.months import first_of_next_month, months_between


class Openings(Schedule):
    def __init__(self, passage: Passage) -> None:
        super().__init__(passage)
        units = UNITS.filter(campaign=passage.campaign, archived=False)
        known = Contract.objects.filter(unit__in=units, archived=False, hidden=False)
        idle = units.exclude(pk__in=known.filter(status=Status.ACTIVE).values("unit"))
        looked = idle.annotate(looked=Max("hunts__date"))
        self._idle = [(unit, reverse("unit-contracts", args=[unit.pk])) for unit in looked]
        moves = Prefetch("moves", Move.objects.order_by("number"))
        self._offers = known.filter(status=Status.OFFERED).order_by("unit", "number").prefetch_related(moves)

    def next_day(self) -> date | None:
        return first_of_next_month(self.passage.today) if self._idle else None

    def reach(self, days: int) -> None:
        if self.passage.today.day == 1:
            for unit, url in self._idle:
                self.passage.tell(self._can_look(unit, url))

    def waiting(self) -> Iterable[Event]:
        today = self.passage.today
        standing = [each for each in self._offers if not each.expires or each.expires > today]
        for offer in standing:
            if Talks(tuple(move.turn for move in offer.moves.all())).next_side is Side.EMPLOYER:
                text, gms = f"The talks on {offer} wait for the employer", Claim(self.passage.campaign.pk)
                decision = Decision("Answer", reverse("negotiation", args=[offer.pk]))
                yield Event(today, Topic.CONTRACT, text, gms, decision=decision)
        offers = Counter(offer.unit_id for offer in standing)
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
