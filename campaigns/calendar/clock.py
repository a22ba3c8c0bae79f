"""Runs every domain's schedule, stop by stop, in the order of the days."""

from collections.abc import Callable
from datetime import date

from campaigns.calendar.schedules.birthdays import Birthdays
from campaigns.calendar.schedules.implants import Implants
from campaigns.calendar.schedules.income import Incomes
from campaigns.calendar.schedules.loans import Loans
from campaigns.calendar.schedules.maintenance import Maintenance
from campaigns.calendar.schedules.power import Drains
from campaigns.calendar.schedules.reminders import Reminders
from campaigns.companions.schedule import Transplants
from campaigns.contracts.schedule import Contracts
from campaigns.downtime.schedule import Downtime
from campaigns.hangar.sales import SalvageSales
from campaigns.hangar.schedule import Hangars
from campaigns.hiring.schedule import Openings
from campaigns.journeys.schedule import Arrivals
from campaigns.landholds.schedule import Landholds
from campaigns.schedule.events import Event
from campaigns.schedule.passage import Passage, Schedule
from campaigns.units.schedule import Paydays
from core.journal.change import Change

# On any one day they act in this order, so money comes in before it goes out.
SCHEDULES: tuple[Callable[[Passage], Schedule], ...] = (
    Arrivals,
    Contracts,
    Landholds,
    SalvageSales,
    Hangars,
    Paydays,
    Openings,
    Incomes,
    Loans,
    Birthdays,
    Implants,
    Reminders,
    Downtime,
    Maintenance,
    Transplants,
    Drains,
)


class Clock:
    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self._schedules = [load(passage) for load in SCHEDULES]

    def run_to(self, end: date) -> None:
        passage = self.passage
        while passage.today < end:
            stop = min([end, *filter(None, (each.next_day() for each in self._schedules))])
            days, passage.today = (stop - passage.today).days, stop
            if days < 1:
                raise RuntimeError("A schedule asked for a stop that is not in the future.")
            for each in self._schedules:
                each.reach(days)

    def waiting(self) -> list[Event]:
        return [event for each in self._schedules for event in each.waiting()]

    def save(self, change: Change) -> None:
        change.move_date(self.passage.campaign, self.passage.today)
        self.passage.books.save(change)
        for each in self._schedules:
            each.save(change)
