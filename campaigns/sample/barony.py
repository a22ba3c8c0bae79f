"""The sample campaign's landhold."""

from campaigns.landholds.rules.book import EVENTS, POSTS, SITES
from campaigns.landholds.services.events import befall
from campaigns.landholds.services.grants import grant
from campaigns.landholds.services.household import appoint
from characters.building.services.characters import create_character
from characters.identity.models import Character
from core.access.models import Campaign
from core.users.models import User


def grant_highmoor(actor: User, campaign: Campaign) -> None:
    holder = create_character(
        actor=actor,
        campaign_id=campaign.pk,
        name="Ysolde Varga",
        kind=Character.Kind.NPC,
        skills={"Administration": 2},
        traits={"Title": 6, "Property": 6, "Wealth": 1},
    ).value
    land = grant(
        actor=actor,
        campaign_id=campaign.pk,
        holder_id=holder.pk,
        name="Highmoor",
        site=[SITES["periphery"], SITES["water-rich"], SITES["hostile-border"]],
        notes="A river city and its farms.",
    ).value
    appoint(actor=actor, landhold_id=land.pk, post=POSTS["steward"], name="Odile Marchetti")
    befall(actor=actor, landhold_id=land.pk, kind=EVENTS["light-raid"], note="Pirates, after the harvest", secret=True)
