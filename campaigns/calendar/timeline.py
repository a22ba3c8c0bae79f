"""What has happened in a campaign, by the dates of the game."""

from datetime import date

from campaigns.calendar.selectors import visible_happenings, visible_notes
from campaigns.calendar.telling import seen_by
from campaigns.schedule.events import Event, Topic
from campaigns.units import selectors as units
from core.access.check import Viewer
from core.access.models import Campaign

MOST = 1000


def timeline(viewer: Viewer, campaign: Campaign, year: int | None = None, most: int = MOST) -> list[Event]:
    """The newest first, of one year or of all. What recurs is left to the steps' reports."""
    first, last = (date(year, 1, 1), min(date(year, 12, 31), campaign.date)) if year else (date.min, campaign.date)
    told = visible_happenings(viewer).filter(step__campaign=campaign, recurring=False, date__range=(first, last))
    notes = visible_notes(viewer).filter(campaign=campaign, date__range=(first, last))
    events = [
        *(note.event for note in notes.reverse()[:most]),
        *(row.event for row in told.exclude(topic=Topic.NOTE).order_by("-date", "-number")[:most]),
        *_foundings(viewer, campaign),
    ]
    within = (event for event in seen_by(viewer, events) if first <= event.date <= last)
    return sorted(within, key=lambda event: event.date, reverse=True)[:most]


def _foundings(viewer: Viewer, campaign: Campaign) -> list[Event]:
    rows = units.visible(viewer).filter(campaign=campaign)
    return [Event(unit.founded, Topic.CONTRACT, f"{unit} is founded", unit.claim()) for unit in rows]
