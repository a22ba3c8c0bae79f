"""Devices that are left switched on run down."""

from dataclasses import replace
from datetime import date, timedelta

from campaigns.calendar.schedules.people import living, private
from campaigns.schedule.events import Event, Topic
from campaigns.schedule.passage import Passage, Schedule
from characters.gear.models import Gear
from characters.gear.rules.house import CALENDAR_DRAINS
from characters.gear.rules.power import Power
from characters.gear.selectors import GEAR
from core.journal.change import Change

HOURS = 24


class Drains(Schedule):
    def __init__(self, passage: Passage) -> None:
        super().__init__(passage)
        rows = GEAR.filter(character__in=living(passage.campaign), equipped=True, switched_off=False, archived=False)
        packs = ((gear, gear.power_in(gear.item)) for gear in (rows if passage.house[CALENDAR_DRAINS] else ()))
        self._running: dict[Gear, Power] = {gear: pack for gear, pack in packs if pack and pack.per_hour and pack.left}

    def next_day(self) -> date | None:
        days = [-(-pack.left // (HOURS * pack.per_hour)) for pack in self._running.values() if pack.left]
        return self.passage.today + timedelta(min(days)) if days else None

    def reach(self, days: int) -> None:
        for gear, pack in self._running.items():
            left = max(0, pack.left - days * HOURS * pack.per_hour)
            self._running[gear] = replace(pack, left=left)
            if pack.left and not left:
                text = f"{gear.character}’s {gear.name} runs flat"
                self.passage.tell(Event(self.passage.today, Topic.NOTE, text, private(gear.character)))

    def save(self, change: Change) -> None:
        for gear, pack in self._running.items():
            change.update(gear, **gear.power_values(pack.left))
