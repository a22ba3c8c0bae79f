"""How the sample's party came to be where it is."""

from datetime import timedelta

from campaigns.journeys.house import LOCAL_DAYS
from campaigns.journeys.models import Journey
from campaigns.journeys.rules import fare
from campaigns.worlds.models import System
from core.access.models import Campaign
from core.journal.change import changing
from core.places.models import Place
from core.users.models import User


def land_party(actor: User, campaign: Campaign, system: System, heads: int) -> None:
    """The journey ended today, before the books were opened, so no day passes and nobody pays."""
    with changing(actor, campaign.pk) as change:
        outpost, home = Place.objects.filter(planet__system=system).order_by("-planet__slot")[:2]
        today, house = change.today, change.house
        days = {"departs": today - timedelta(days=house[LOCAL_DAYS]), "arrives": today, "arrived": True}
        way = {"origin": outpost, "destination": home, "jumps": 0, "heads": heads, "fare": fare(heads, 0, house).value}
        change.create(Journey(campaign=campaign, **days, **way))
        change.update(change.campaign or campaign, place=home)
        change.rely_on(outpost, home)
        change.announce(f"The party lands on {home}")
