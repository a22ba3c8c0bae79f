"""The sample campaign's first day, and a reminder for its GM."""

import datetime

from campaigns.calendar.services import advancing, reminders
from core.access.models import Campaign
from core.users.models import User

EVE, TODAY = datetime.date(3067, 2, 28), datetime.date(3067, 3, 1)


def begin_calendar(actor: User, campaign: Campaign) -> None:
    campaign.date = advancing.advance(actor=actor, campaign_id=campaign.pk, to=TODAY).value.step.date
    reminders.add(actor=actor, campaign_id=campaign.pk, date=EVE, text="The Lancers land on Galatea", secret=False)
    reminders.add(
        actor=actor, campaign_id=campaign.pk, date=TODAY.replace(day=20), text="The pirates' DropShip returns"
    )
