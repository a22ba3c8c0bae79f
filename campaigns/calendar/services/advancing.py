"""Moving the campaign's date, and with it everything that runs by the calendar."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from uuid import UUID

from campaigns.calendar.balances import balances_of
from campaigns.calendar.clock import Clock
from campaigns.calendar.models import Balance, Happening, Step
from campaigns.calendar.selectors import Bulletin
from campaigns.calendar.telling import in_words, summed
from campaigns.schedule.events import Event
from campaigns.schedule.passage import Passage
from core.access.check import Viewer
from core.access.claims import Right
from core.access.models import Campaign
from core.dice.roller import Roller, TypedDice
from core.errors import Invalid
from core.journal.change import editing
from core.journal.reports import Report
from core.months import months_after
from core.outcome import Done
from core.records import searchable
from core.spelling import long_date, money, signed_money
from core.users.models import User

LONGEST_STEP_YEARS = 50
OFFERED_ROLLS = 40  # to be typed from a preview
JOURNAL_LINES = 4  # of events, and again of treasuries


def preview(*, actor: User, campaign_id: UUID, to: date) -> Done[Bulletin]:
    """As GM, see what advancing would do, and where it would first need a decision. Nothing is rolled or changed."""
    _, bulletin = _run(Viewer(actor).campaign(campaign_id, Right.RUN), to, None)
    return Done(bulletin)


def advance(
    *, actor: User, campaign_id: UUID, to: date, aim: date | None = None, dice: TypedDice = None
) -> Done[Bulletin]:
    """As GM, let time pass until a date. Everything that falls due on the way is settled, as one journal entry."""
    with editing(actor, Campaign.objects.all(), campaign_id, Right.RUN) as (change, campaign):
        clock, bulletin = _run(campaign, to, change.roller(dice))
        clock.save(change)
        bulletin.step.aim = aim if aim and aim > to else None
        step, events, balances = change.create(bulletin.step), bulletin.events, bulletin.balances
        change.create_all([_happening(step, number, event) for number, event in enumerate(events)])
        change.create_all(balances)
        change.describe(_report(step, events, balances), public=_public_report(step, events, balances))
    return change.done(bulletin)


def _run(campaign: Campaign, to: date, roller: Roller | None) -> tuple[Clock, Bulletin]:
    _check_step(campaign.date, to)
    step = Step(campaign=campaign, start=campaign.date, date=to)
    step.search_text = searchable(str(step))
    passage = Passage(campaign, roller)
    clock = Clock(passage)
    clock.run_to(to)
    stop = next((event for event in passage.events if event.decision and event.date < to), None)
    unrolled = passage.unrolled[:OFFERED_ROLLS]
    return clock, Bulletin(step, summed(passage.events), balances_of(passage, step), clock.waiting(), stop, unrolled)


def _check_step(today: date, to: date) -> None:
    if to == today:
        raise Invalid(f"It is already {long_date(today)}. Choose a later date.", field="to")
    if to < today:
        raise Invalid(f"{long_date(to)} is in the past: it is {long_date(today)}. To go back, undo.", field="to")
    if to > months_after(today, 12 * LONGEST_STEP_YEARS):
        raise Invalid(f"One step can be at most {LONGEST_STEP_YEARS} years.", field="to")


def _happening(step: Step, number: int, event: Event) -> Happening:
    return Happening(
        step=step,
        number=number,
        reader_id=event.audience.owner_id,
        public=event.audience.public,
        details=Report("", event.checks).details() if event.checks else {},
        **{name: getattr(event, name) for name in ("date", "topic", "text", "amount", "recurring", "times", "until")},
    )


def _report(step: Step, events: Sequence[Event], balances: Sequence[Balance]) -> Report:
    """For the journal, which gives the gist. Each reader's whole report is in the calendar."""
    treasuries = [each for each in balances if each.treasury][:JOURNAL_LINES]
    lines = [f"{each}: {signed_money(each.change)} C-bills, to {money(each.after)}" for each in treasuries]
    lines += map(in_words, sorted(events, key=lambda event: event.recurring)[:JOURNAL_LINES])
    if len(events) > JOURNAL_LINES:
        lines.append(f"The calendar's report has {len(events) - JOURNAL_LINES:,} more.")
    return Report(f"Time passes until {long_date(step.date)}", lines=tuple(lines))


def _public_report(step: Step, events: Sequence[Event], balances: Sequence[Balance]) -> Report:
    report = _report(step, [each for each in events if each.audience.public], [b for b in balances if b.public])
    if any(each.audience.owner_id and not each.audience.public for each in events):
        return replace(report, lines=(*report.lines, "Each player finds their own part in the calendar."))
    return report
