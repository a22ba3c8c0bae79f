"""Setting out: the fare, the refund, the travellers and the calendar, as one journal entry."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from campaigns.calendar.selectors import Bulletin
from campaigns.calendar.services import advancing
from campaigns.contracts.services.claims import lodge
from campaigns.journeys.models import Journey
from campaigns.journeys.rules import Until, count_of
from campaigns.travel.plans import Plan, advice_on, plan
from core import limits
from core.access.check import Viewer
from core.access.claims import Right
from core.access.models import Campaign
from core.dice.roller import TypedDice
from core.journal.change import Change, editing
from core.journal.reports import Report
from core.ledger.models import Category
from core.ledger.services import Books
from core.outcome import Done
from core.places.selectors import open_name
from core.spelling import listing, long_date, money
from core.users.models import User


@dataclass(frozen=True, slots=True)
class Prospect:
    plan: Plan
    bulletin: Bulletin  # of the days on the way


def preview(*, actor: User, campaign_id: UUID, **wanted: Any) -> Done[Prospect]:
    """As GM, see a journey's days, fare and refund, and what falls due on the way. Nothing is changed."""
    viewer = Viewer(actor)
    planned = plan(viewer, viewer.campaign(campaign_id, Right.RUN), **wanted)
    bulletin = advancing.preview(actor=actor, campaign_id=campaign_id, to=planned.arrives).value
    return Done(Prospect(planned, bulletin), warnings=tuple(advice_on(planned)))


def set_out(
    *, actor: User, campaign_id: UUID, until: Until = Until.ARRIVAL, dice: TypedDice = None, **wanted: Any
) -> Done[Journey]:
    """As GM, take the party to another world. If the calendar stops short, they arrive when it reaches the day."""
    with editing(actor, Campaign.objects.all(), campaign_id, Right.RUN) as (change, campaign):
        planned = plan(change.viewer, campaign, **wanted)
        change.warn(*advice_on(planned))
        refund = _pay(change, planned)
        _embark(change, campaign, planned)
        kept = {name: getattr(planned, name) for name in ("origin", "destination", "jumps", "departs", "arrives")}
        journey = Journey(campaign=campaign, heads=planned.heads, fare=planned.fare.value, refund=refund, **kept)
        change.create(journey)
        if until is not Until.DEPARTURE:
            _let_time_pass(change, planned, until, dice)
            journey.refresh_from_db()
        _tell(change, journey, planned)
    return change.done(journey)


def _pay(change: Change, planned: Plan) -> int:
    """Returns the refund. Players read ledgers and claims, so neither names a secret world."""
    books, reason = Books(), f"Passage to {open_name(planned.destination)}"
    for payer, account_id, amount in planned.bills:
        books.post(account_id, -amount, reason, Category.TRANSPORT, change.today)
        change.rely_on(payer)
    books.save(change)
    if not (planned.contract and planned.refund and planned.refund.cash):
        return 0
    name = reason[: limits.NAME_LENGTH]
    return lodge(change, planned.contract, kind=planned.ships, cost=planned.fare.value, name=name).quote.cash


def _embark(change: Change, campaign: Campaign, planned: Plan) -> None:
    change.rely_on(planned.origin, planned.destination)
    change.update_all((each, {"place": None}) for each in planned.travellers)
    change.update_all((each, {"place": planned.origin}) for each in planned.left_behind)
    change.update(campaign, place=None)


def _let_time_pass(change: Change, planned: Plan, until: Until, dice: TypedDice) -> None:
    step: dict[str, Any] = {"actor": change.actor, "campaign_id": change.campaign_id}
    stop = advancing.preview(**step, to=planned.arrives).value.stop if until is Until.DECISION else None
    advancing.advance(**step, to=stop.date if stop else planned.arrives, aim=planned.arrives, dice=dice)


def _tell(change: Change, journey: Journey, planned: Plan) -> None:
    """Before whatever the calendar had to say."""
    entry, verb = change.entry, "travels" if journey.arrived else "sets out"
    way = f"{count_of(journey.jumps).capitalize()} and {journey.days:,} days, until {long_date(journey.arrives)}."
    lines = [way, f"Aboard: {listing([each.name for each in planned.travellers]) or 'nobody by name'}."]
    if journey.fare:
        lines.append(f"{planned.unit or 'The party'} pays {money(journey.fare)} C-bills for {journey.heads:,} aboard.")
    if planned.refund:
        lines.append(planned.refund.text)
    full, public = Report.stored(entry.text, entry.details), Report.stored(entry.public_text, entry.public_details)
    route = f"from {open_name(journey.origin)} to {open_name(journey.destination)}"
    change.describe(
        Report(f"The party {verb} from {journey.origin} to {journey.destination}", lines=(*lines, *full.lines)),
        public=Report(f"The party {verb} {route}", lines=(way, *public.lines)),
    )
