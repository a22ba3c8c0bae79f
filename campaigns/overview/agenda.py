"""Where a campaign stands today, for one user: what the overview shows, apart from the party."""

import datetime
from dataclasses import dataclass

from rest_framework import serializers

from campaigns.calendar.outlook import outlook_for
from campaigns.calendar.outputs import EventOutput
from campaigns.calendar.timeline import timeline
from campaigns.contracts.models import Contract
from campaigns.contracts.outputs import ContractOutput
from campaigns.hiring.selectors import Work
from campaigns.overview.needs import needs
from campaigns.schedule.events import Event, Topic
from campaigns.treasury.outputs import TreasuryOutput
from campaigns.treasury.selectors import Finances
from campaigns.units.selectors import FULL_UNITS, Outfit, visible
from core.access.check import Viewer
from core.access.models import Campaign
from core.web.outputs import Output

SHOWN = 8
MOST_UNITS = 3
MOST_ROUTINE = 3


@dataclass(frozen=True, slots=True)
class Command:
    """A unit's money and its work."""

    finances: Finances
    work: Work

    @property
    def running(self) -> list[Contract]:
        return [deal.contract for deal in self.work.running]

    @property
    def offers(self) -> list[Contract]:
        return [deal.contract for deal in self.work.offers]


@dataclass(frozen=True, slots=True)
class Agenda:
    date: datetime.date
    units: list[Command]
    needs: list[Event]
    coming: list[Event]
    timeline: list[Event]


def agenda_for(viewer: Viewer, campaign: Campaign) -> Agenda:
    outlook = outlook_for(viewer, campaign)
    outfits = [Outfit(each) for each in visible(viewer, FULL_UNITS).filter(campaign=campaign)[:MOST_UNITS]]
    return Agenda(
        date=campaign.date,
        units=list(map(Command, Finances.of_each(outfits), Work.of_each(viewer, outfits))),
        needs=needs(viewer, campaign, outlook.waiting),
        coming=due_next(outlook.coming),
        timeline=timeline(viewer, campaign, most=SHOWN),
    )


def due_next(events: list[Event]) -> list[Event]:
    """Healing and lessons get only a few lines, so that a wounded party does not crowd out payday."""
    routine = [each for each in events if each.topic in (Topic.HEALTH, Topic.TRAINING) and not each.decision]
    left_out = {id(each) for each in routine[MOST_ROUTINE:]}
    kept = [each for each in events if id(each) not in left_out]
    # The last day is not cut short, or a payday would show its income without its wages.
    last_day = max((each.date for each in kept[:SHOWN]), default=datetime.date.min)
    return [each for each in kept[: 3 * SHOWN] if each.date <= last_day]


class AgendaUnitOutput(Output):
    id = serializers.UUIDField(source="finances.unit.id")
    name = serializers.CharField(source="finances.unit.name")
    situation = serializers.CharField(source="work.phrase")
    reputation = serializers.IntegerField(source="work.outfit.reputation")
    treasury = TreasuryOutput(source="finances")
    contracts = ContractOutput(source="running", many=True)
    offers = ContractOutput(many=True)


class AgendaOutput(Output):
    date = serializers.DateField()
    units = AgendaUnitOutput(many=True, help_text=f"The first {MOST_UNITS} that the caller may see.")
    needs = EventOutput(many=True, help_text="What waits for the caller, the urgent first.")
    coming = EventOutput(many=True, help_text="The next things to fall due, within three months.")
    timeline = EventOutput(many=True, help_text="The latest things to have happened.")
