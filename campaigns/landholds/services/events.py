"""What the GM says befell a landhold."""

from collections.abc import Sequence
from uuid import UUID

from campaigns.landholds import selectors
from campaigns.landholds.estate import Estate
from campaigns.landholds.models import Involvement, LandholdEvent, LandholdYear
from campaigns.landholds.rules.book import EventType
from campaigns.landholds.services.steps import editing_estate, tell
from core import advice
from core.access.claims import Right
from core.errors import Conflict, Invalid
from core.journal.change import editing
from core.journal.reports import Report
from core.outcome import Done
from core.records import searchable
from core.users.models import User

MOST_EVENTS = 20


def befall(
    *,
    actor: User,
    landhold_id: UUID,
    kind: EventType,
    year: int | None = None,
    note: str = "",
    secret: bool = False,
    involved: Sequence[UUID] = (),
) -> Done[LandholdEvent]:
    """As GM, add an event to a year that is not yet settled: by default, the one whose check comes next."""
    with editing_estate(actor, landhold_id, Right.RUN) as (change, estate):
        land, row = estate.landhold, _unsettled(estate, year)
        earlier = estate.events(row, secrets=True)
        if len(earlier) >= MOST_EVENTS:
            raise Invalid(f"A year holds at most {MOST_EVENTS} events.")
        if involved and not kind.reputation:
            raise Invalid("Only a scandal or the holder's defense changes anyone's Reputation.", field="involved")
        if kind.personal and kind.modifier > 0 and not any(each.type.attack for each in earlier):
            change.warn(advice.note("Defense", f"{row} has no raid or invasion yet."))
        people = {selectors.person(change.viewer, land.campaign_id, each, "involved") for each in involved}
        people |= {land.holder} if kind.personal else set()
        event = LandholdEvent(year=row, number=earlier[-1].number + 1 if earlier else 1, key=kind.key, note=note)
        event.secret, event.search_text = secret, searchable(f"{kind.name} {note}")
        change.create(event)
        change.create_all([Involvement(event=event, character=character) for character in people])
        change.rely_on(*people)
        tell(change, land, _report(event), secret=secret)
    return change.done(event)


def set_secrecy(*, actor: User, landhold_event_id: UUID, secret: bool) -> Done[LandholdEvent]:
    """As GM, tell the holder of an event before the check, or keep it back."""
    with editing(actor, selectors.EVENTS, landhold_event_id, Right.RUN) as (change, event):
        _require_unsettled(event)
        change.rely_on(event.year)
        change.update(event, secret=secret)
        if change.wrote:
            tell(change, event.year.landhold, _report(event), secret=secret)
    return change.done(event)


def strike_out(*, actor: User, landhold_event_id: UUID) -> Done[LandholdEvent]:
    """As GM, take an event out of a year that is not yet settled."""
    with editing(actor, selectors.EVENTS, landhold_event_id, Right.RUN) as (change, event):
        _require_unsettled(event)
        change.rely_on(event.year)
        change.delete_all(list(event.involved.all()))
        change.delete_all([event])
        land = event.year.landhold
        tell(change, land, f"{land}, {event.year}: took out “{event}”", secret=event.secret)
    return change.done(event)


def _unsettled(estate: Estate, number: int | None) -> LandholdYear:
    first = estate.unsettled[0]
    for year in estate.unsettled:
        if year.number == (number or first.number):
            return year
    state = "is already settled" if (number or 0) < first.number else "has not begun"
    raise Invalid(f"Year {number} {state}. The next check is for year {first.number}.", field="year")


def _require_unsettled(event: LandholdEvent) -> None:
    if event.year.settled_on:
        raise Conflict(f"{event.year} is settled. To change its events, undo its check.")


def _report(event: LandholdEvent) -> Report:
    text = f"{event.year.landhold}, {event.year}: {event}{' (secret)' if event.secret else ''}"
    return Report(text, lines=(event.note,) if event.note else ())
