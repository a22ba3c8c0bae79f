"""The sample campaign's own species, which the players have yet to meet."""

from core.access.models import Campaign
from core.users.models import User
from creatures.blocks.rules.book import ADAPTATIONS, SIZES
from creatures.designer.services.designing import create


def design_stalker(actor: User, campaign: Campaign) -> None:
    create(
        actor=actor,
        campaign_id=campaign.pk,
        name="Cinder Stalker",
        size=SIZES["medium"],
        attributes={"STR": 8, "BOD": 7, "RFL": 7, "DEX": 3, "INT": 3, "WIL": 5, "EDG": 2},
        adaptation=ADAPTATIONS["fangs"],
        traits={"armor": 2, "night-vision": 2},
        pack=(3, 6),
        skills={"animelee": 3, "perception": 3, "stealth": 4},
        habitat="ash plains",
        description="A lean grey hunter with scaled flanks, which comes to warm engines after dark.",
        gm_notes="A pack dens under the fuel depot.",
    )
