"""The sample campaign's own gear."""

from characters.homebrew.services.entries import add
from core.access.models import Campaign
from core.users.models import User


def brew_goggles(actor: User, campaign: Campaign) -> None:
    cells = {
        "category": "Optics",
        "cost": "180",
        "mass_kg": "0.4",
        "rating": "C/B/B",
        "effects": "Perception +2, in darkness",
    }
    add(actor=actor, campaign_id=campaign.pk, kind="gear", name="Ash Goggles", cells=cells)
