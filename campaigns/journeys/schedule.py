"""The party arrives when the calendar reaches the day, in however many steps."""

from datetime import date

from campaigns.journeys.selectors import under_way
from campaigns.schedule.events import Event, Topic
from campaigns.schedule.passage import Passage, Schedule
from core.journal.change import Change
from core.places.models import existing
from core.places.selectors import open_name


class Arrivals(Schedule):
    def __init__(self, passage: Passage) -> None:
        super().__init__(passage)
        self._journey = under_way(passage.campaign)

    def next_day(self) -> date | None:
        return self._journey.arrives if self._journey and self._journey.arrives > self.passage.today else None

    def reach(self, days: int) -> None:
        if (journey := self._journey) and journey.arrives == self.passage.today:
            self.passage.landed_on = existing(journey.destination)
            text = f"The party arrives on {open_name(journey.destination)}"
            self.passage.tell(Event(journey.arrives, Topic.TRAVEL, text, journey.claim()))

    def save(self, change: Change) -> None:
        if (journey := self._journey) and journey.arrives <= self.passage.today:
            change.update(journey, arrived=True)
            change.update(self.passage.campaign, place=journey.destination)
