"""Moving the campaign's date, and with it everything that runs by the calendar."""

from dataclasses import dataclass
from datetime import date
from uuid import UUID

from campaigns.calendar.clock import Clock
from campaigns.schedule.events import Event
from campaigns.schedule.passage import Passage
from core.access.claims import Right
from core.access.models import Campaign
from core.dice.roller import TypedDice
from core.errors import Invalid
from core.journal.change import editing
from core.months import months_after
from core.outcome import Done
from core.spelling import long_date
from core.users.models import User

LONGEST_STEP_YEARS = 50


@dataclass(frozen=True, slots=True)
class Advanced:
    date: date
    events: list[Event]
    decisions: list[Event]


def advance(*, actor: User, campaign_id: UUID, to: date, dice: TypedDice = None) -> Done[Advanced]:
    """As GM, let time pass until a date. Everything that falls due on the way is settled, as one journal entry."""
    with editing(actor, Campaign.objects.all(), campaign_id, Right.RUN) as (change, campaign):
        _check_step(campaign.date, to)
        clock = Clock(Passage(campaign, change.roller(dice)))
        clock.run_to(to)
        clock.save(change)
        change.announce(f"Time passes until {long_date(to)}")
        advanced = Advanced(to, clock.passage.events, clock.waiting())
    return change.done(advanced)


def _check_step(today: date, to: date) -> None:
    if to == today:
        raise Invalid(f"It is already {long_date(today)}. Choose a later date.", field="to")
    if to < today:
        raise Invalid(f"{long_date(to)} is in the past: it is {long_date(today)}. To go back, undo.", field="to")
    if to > months_after(today, 12 * LONGEST_STEP_YEARS):
        raise Invalid(f"One step can be at most {LONGEST_STEP_YEARS} years.", field="to")
