"""Where a campaign stands today, for one user: what the overview shows, apart from the party."""

import datetime
from dataclasses import dataclass

from rest_framework import serializers

from campaigns.calendar.outlook import outlook_for
from campaigns.calendar.outputs import EventOutput
from campaigns.calendar.timeline import timeline
from campaigns.overview.needs import needs
from campaigns.schedule.events import Event
from core.access.check import Viewer
from core.access.models import Campaign
from core.web.outputs import Output

SHOWN = 8


@dataclass(frozen=True, slots=True)
class Agenda:
    date: datetime.date
    needs: list[Event]
    coming: list[Event]
    timeline: list[Event]


def agenda_for(viewer: Viewer, campaign: Campaign) -> Agenda:
    outlook = outlook_for(viewer, campaign)
    return Agenda(
        date=campaign.date,
        needs=needs(viewer, campaign, outlook.waiting),
        coming=outlook.coming[:SHOWN],
        timeline=timeline(viewer, campaign, most=SHOWN),
    )


class AgendaOutput(Output):
    date = serializers.DateField()
    needs = EventOutput(many=True, help_text="What waits for the caller, the urgent first.")
    coming = EventOutput(many=True, help_text="The next things to fall due, within three months.")
    timeline = EventOutput(many=True, help_text="The latest things to have happened.")
