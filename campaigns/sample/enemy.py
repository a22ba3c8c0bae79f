from characters.identity.models import Character
from characters.power.rules.book import POWER_TEMPLATES, USUAL_LEVEL
from characters.power.selectors import ENEMY
from characters.power.services.npcs import generate
from core.access.models import Campaign
from core.users.models import User


def name_an_enemy(actor: User, campaign: Campaign, character: Character) -> None:
    """The former commander who bears them a grudge."""
    generate(
        actor=actor,
        campaign_id=campaign.pk,
        trait_id=character.stats.get(key=ENEMY).pk,
        name="Zoltan Reyes",
        template=POWER_TEMPLATES["heroic-officer"],
        level=USUAL_LEVEL,
        seed=3067,
    )
