"""Starting, changing and deleting a campaign."""

import datetime
from collections.abc import Mapping
from typing import Any
from uuid import UUID

from campaigns.calendar.selectors import books_are_open
from campaigns.house_rules.rules import SETTINGS
from campaigns.journeys.services import cut_short
from core.access.claims import Right
from core.access.models import Campaign
from core.advice import note
from core.errors import Invalid
from core.journal.change import Change, editing, founding
from core.membership.models import Invite
from core.outcome import Done
from core.places.services import move
from core.records import named
from core.spelling import long_date
from core.users.models import User

USUAL_START = datetime.date(3067, 1, 1)
BOOKS_ARE_OPEN = (
    "The books are open, so setting the date would skip payments or repeat them. "
    "Advance the calendar to go forward, or undo a step to go back."
)


def create_campaign(
    *, actor: User, name: str, date: datetime.date = USUAL_START, house_rules: Mapping[str, Any] | None = None
) -> Done[Campaign]:
    """Start a campaign with the caller as its GM, and an invite for players."""
    campaign = Campaign(date=date, **named(name))
    with founding(actor, campaign) as change:
        change.create(Invite(campaign=campaign))
        _set_house_rules(change, campaign, house_rules or {})
        change.announce(f"Started the campaign {name}")
    return change.done(campaign)


def edit_campaign(
    *,
    actor: User,
    campaign_id: UUID,
    name: str = "",
    date: datetime.date | None = None,
    house_rules: Mapping[str, Any] | None = None,
    **where: UUID | None,
) -> Done[Campaign]:
    """Change its name, house rules or the party's world. Its date can be corrected until anything counts from it."""
    with editing(actor, Campaign.objects.all(), campaign_id, Right.RUN) as (change, campaign):
        phrases = _set_house_rules(change, campaign, house_rules or {})
        if name and name != campaign.name:
            change.update(campaign, **named(name))
            phrases.append(f"The campaign is now called {name}")
        if date and date != campaign.date:
            _correct_date(change, campaign, date)
            phrases.append(f"The date is now {long_date(date)}")
        for phrase in move(change, campaign, where):
            cut_short(change, campaign)
            phrases.append(f"The party is {phrase}")
        if phrases:
            change.announce(". ".join(phrases))
    return change.done(campaign)


def archive_campaign(*, actor: User, campaign_id: UUID) -> Done[Campaign]:
    """Delete it for everyone. Any of its GMs can restore it."""
    return _set_archived(actor, campaign_id, archived=True)


def restore_campaign(*, actor: User, campaign_id: UUID) -> Done[Campaign]:
    """Bring back a deleted campaign."""
    return _set_archived(actor, campaign_id, archived=False)


def _set_archived(actor: User, campaign_id: UUID, *, archived: bool) -> Done[Campaign]:
    with editing(actor, Campaign.objects.all(), campaign_id, Right.RUN, archived=not archived) as (change, campaign):
        change.update(campaign, archived=archived)
        if change.wrote:
            change.announce(f"{'Deleted' if archived else 'Restored'} the campaign")
    return change.done(campaign)


def _correct_date(change: Change, campaign: Campaign, date: datetime.date) -> None:
    if books_are_open(campaign):
        raise Invalid(BOOKS_ARE_OPEN, field="date")
    change.move_date(campaign, date)
    change.warn(note("Date", "A correction pays nothing and heals nobody. To let time pass, advance the calendar."))


def _set_house_rules(change: Change, campaign: Campaign, wanted: Mapping[str, Any]) -> list[str]:
    """Only values that differ from their defaults are stored."""
    before = campaign.house
    merged = {**campaign.house_values, **wanted}
    change.update(campaign, house_values={k: v for k, v in merged.items() if v not in (None, SETTINGS[k].default)})
    moved = [SETTINGS[key] for key in wanted if campaign.house[SETTINGS[key]] != before[SETTINGS[key]]]
    return [f"House rule “{setting.name}”: {setting.spell(campaign.house[setting])}" for setting in moved]
