"""What has happened in a campaign, by the dates of the game."""

from collections.abc import Iterator
from datetime import date

from campaigns.calendar.selectors import visible_happenings, visible_reminders
from campaigns.calendar.telling import seen_by
from campaigns.contracts import selectors as contracts
from campaigns.contracts.rules.status import Status
from campaigns.landholds import selectors as landholds
from campaigns.schedule.events import Event, Topic
from campaigns.units import selectors as units
from core.access.check import Viewer
from core.access.models import Campaign

MOST = 1000


def timeline(viewer: Viewer, campaign: Campaign, year: int | None = None, most: int = MOST) -> list[Event]:
    """The newest first, of one year or of all. What recurs is left to the steps' reports."""
    first, last = (date(year, 1, 1), min(date(year, 12, 31), campaign.date)) if year else (date.min, campaign.date)
    told = visible_happenings(viewer).filter(step__campaign=campaign, recurring=False, date__range=(first, last))
    reminders = visible_reminders(viewer).filter(campaign=campaign, date__range=(first, last))
    by_steps = [row.event for row in told.exclude(topic=Topic.NOTE).order_by("-date", "-number")[:most]]
    # What is done between steps is read from its own records. Some of it a step can do too, and has then told of.
    known = {(event.date, event.text) for event in by_steps}
    between = (*_of_units(viewer, campaign), *_of_landholds(viewer, campaign))
    events = [
        *(reminder.event for reminder in reminders.reverse()[:most]),
        *(each for each in reversed(between) if first <= each.date <= last and (each.date, each.text) not in known),
        *by_steps,
    ]
    return sorted(seen_by(viewer, events), key=lambda event: event.date, reverse=True)[:most]


def _of_units(viewer: Viewer, campaign: Campaign) -> Iterator[Event]:
    for unit in units.visible(viewer).filter(campaign=campaign):
        yield Event(unit.founded, Topic.CONTRACT, f"{unit} is founded", unit.claim())
    signed = contracts.CONTRACTS.filter(contracts.seen_contracts(viewer), unit__campaign=campaign).exclude(starts=None)
    for each in signed.select_related("unit__leader").reverse():
        if each.starts and each.starts <= (each.ended or each.starts):
            yield Event(each.starts, Topic.CONTRACT, f"{each} begins", each.claim())
        if each.ended:
            yield Event(each.ended, Topic.CONTRACT, f"{each} ends in {Status(each.status).label.lower()}", each.claim())


def _of_landholds(viewer: Viewer, campaign: Campaign) -> Iterator[Event]:
    for year in landholds.YEARS.filter(landholds.seen(viewer, "landhold__"), landhold__campaign=campaign):
        landhold, holders = year.landhold, year.claim()
        if year.number == 1:
            yield Event(year.starts, Topic.LANDHOLD, f"{landhold} is granted", holders)
        if year.settled_on:  # which ends the secrecy of its events
            for event in year.events.all():
                yield Event(year.settled_on, Topic.LANDHOLD, f"{landhold} in {year}: {event}", holders)
            yield Event(year.settled_on, Topic.LANDHOLD, year.receipt, holders, year.payout or 0)
