"""The sample campaign's beast-mounted platoon."""

from core.access.models import Campaign
from core.users.models import User
from creatures.mounts.services import create
from creatures.species.rules import COMPENDIUM


def draw_up_outriders(actor: User, campaign: Campaign) -> None:
    mount = COMPENDIUM.find("Kladnistan Gryphid")
    create(actor=actor, campaign_id=campaign.pk, species_id=mount.id, name="Highmoor Outriders", revealed=True)
