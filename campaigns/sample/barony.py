"""The sample campaign's landhold."""

from campaigns.landholds.rules.book import EVENTS, POSTS, SITES
from campaigns.landholds.services.events import befall
from campaigns.landholds.services.grants import grant
from campaigns.landholds.services.household import appoint
from characters.identity.models import Character
from core.access.models import Campaign
from core.users.models import User


def grant_highmoor(actor: User, campaign: Campaign, holder: Character) -> None:
    land = grant(
        actor=actor,
        campaign_id=campaign.pk,
        holder_id=holder.pk,
        name="Highmoor",
        site=[SITES["periphery"], SITES["water-rich"], SITES["heavy-industrial"]],
        notes="An old fort and its foundries, granted for long service.",
    ).value
    appoint(actor=actor, landhold_id=land.pk, post=POSTS["steward"], name="Odile Marchetti")
    befall(actor=actor, landhold_id=land.pk, kind=EVENTS["light-raid"], note="Pirates, after the ore", secret=True)
