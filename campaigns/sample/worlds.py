"""The sample campaign's star system."""

from campaigns.maps.rules.legend import PIN_KINDS
from campaigns.maps.services import pins
from campaigns.worlds.models import System
from campaigns.worlds.rules.examples import EXAMPLES
from campaigns.worlds.services.systems import add_example
from core.access.models import Campaign
from core.users.models import User


def chart_karachi(actor: User, campaign: Campaign) -> System:
    system = add_example(actor=actor, campaign_id=campaign.pk, example=EXAMPLES["karachi"], secret=False).value
    karachi = system.planets.get(name="Karachi")
    pins.place(
        actor=actor, planet_id=karachi.pk, cell="F14", name="Indus Field", kind=PIN_KINDS["spaceport"], secret=False
    )
    return system
