"""What waits today and what comes next, found by running the clock ahead without saving."""

from contextlib import suppress
from dataclasses import dataclass
from typing import cast

from django.core.cache import cache

from campaigns.calendar.clock import Clock
from campaigns.calendar.telling import firsts, seen_by
from campaigns.schedule.events import Event
from campaigns.schedule.passage import Passage
from core.access.check import Viewer
from core.access.models import Campaign
from core.errors import Invalid
from core.months import months_after

NEAR_MONTHS = 3


@dataclass(frozen=True, slots=True)
class Outlook:
    waiting: list[Event]  # the urgent first
    coming: list[Event]  # a recurring one on its next day only


def outlook_for(viewer: Viewer, campaign: Campaign, months: int = NEAR_MONTHS) -> Outlook:
    """Everyone's is worked out once for each revision, and then narrowed to the viewer's."""
    key = f"outlook:{campaign.pk}:{campaign.revision}:{months}"
    whole = cast(Outlook, cache.get_or_set(key, lambda: _outlook(campaign, months)))
    waiting = [event for event in seen_by(viewer, whole.waiting) if event.decision]
    return Outlook(waiting, seen_by(viewer, whole.coming))


def _outlook(campaign: Campaign, months: int) -> Outlook:
    clock = Clock(passage := Passage(campaign))
    waiting = sorted(clock.waiting(), key=lambda event: not event.urgent)
    with suppress(Invalid):  # such as a balance past its limit, which is for the step itself to refuse
        clock.run_to(months_after(campaign.date, months))
    return Outlook(waiting, firsts(passage.events))
