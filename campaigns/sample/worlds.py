"""The sample campaign's star system."""

from campaigns.worlds.models import System
from campaigns.worlds.rules.examples import EXAMPLES
from campaigns.worlds.services.systems import add_example
from core.access.models import Campaign
from core.users.models import User


def chart_karachi(actor: User, campaign: Campaign) -> System:
    return add_example(actor=actor, campaign_id=campaign.pk, example=EXAMPLES["karachi"], secret=False).value
