"""The sample campaign's next adventure."""

from campaigns.adventures.rules.seeds import SEEDS
from campaigns.adventures.services.planning import create
from core.access.models import Campaign
from core.users.models import User


def plan_adventure(actor: User, campaign: Campaign) -> None:
    create(actor=actor, campaign_id=campaign.pk, seed=SEEDS["scavenger-society"])
