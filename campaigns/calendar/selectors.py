"""Steps, their reports and the GM's reminders, as one user may read them."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q, QuerySet

from campaigns.calendar.models import Balance, Happening, Reminder, Step
from campaigns.calendar.telling import seen_by
from campaigns.schedule.events import Event
from campaigns.schedule.passage import Unrolled
from core.access.check import EVERYTHING, Viewer
from core.access.models import Campaign

STEPS = Step.objects.select_related("campaign").order_by("-date")
REMINDERS = Reminder.objects.select_related("campaign").order_by("date", "search_text")
MOST_EVENTS = 200  # in one reply


@dataclass(frozen=True, slots=True)
class Bulletin:
    """What a step did, or would do."""

    step: Step
    events: Sequence[Event]
    balances: Sequence[Balance]
    decisions: Sequence[Event] = ()  # that stand open at its end
    stop: Event | None = None  # in a preview, the first decision to arise before its end
    unrolled: Sequence[Unrolled] = ()  # in a preview

    @property
    def first_events(self) -> Sequence[Event]:
        return self.events[:MOST_EVENTS]

    @property
    def more(self) -> int:
        return max(0, len(self.events) - MOST_EVENTS)


def visible_steps(viewer: Viewer) -> QuerySet[Step]:
    return STEPS.filter(viewer.visible(public=EVERYTHING))


def visible_reminders(viewer: Viewer) -> QuerySet[Reminder]:
    return REMINDERS.filter(viewer.visible(public=Q(secret=False)), archived=False)


def _parts(viewer: Viewer) -> Q:
    return viewer.visible(campaign="step__campaign", owner="reader", public=Q(public=True))


def visible_happenings(viewer: Viewer) -> QuerySet[Happening]:
    return Happening.objects.filter(_parts(viewer)).select_related("step")


def bulletin_of(viewer: Viewer, step: Step) -> Bulletin:
    events = seen_by(viewer, (row.event for row in visible_happenings(viewer).filter(step=step).order_by("number")))
    return Bulletin(step, events, list(step.balances.filter(_parts(viewer)).order_by("number")))


def books_are_open(campaign: Campaign) -> bool:
    """Whether anything counts from the date, so that it can no longer simply be corrected."""
    dated = (campaign.steps, campaign.units, campaign.landholds, campaign.machines.exclude(in_shop_until=None))
    return any(rows.exists() for rows in dated)
