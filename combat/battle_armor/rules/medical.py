"""A suit's medical packs, which need nobody to work them."""

from characters.care.rules import remedies
from characters.care.rules.remedies import MEDIPACK, Remedy
from characters.health.rules.vitality import Health
from characters.suits.rules.book import System
from characters.suits.rules.suit import Battlesuit


def dose_due(suit: Battlesuit, wounded: Health) -> Remedy | None:
    """After a wound, unless a dose is still at work and another would stop no bleeding."""
    pack = suit.outfit.medipack
    if not (pack and suit.doses_left and suit.works(System.LIFE_SUPPORT)) or wounded.condition.dead:
        return None
    remedy = remedies.remedy_for(pack, wounded)
    staunches = remedy is not None and remedy.staunches and wounded.condition.bleeding
    return remedy if staunches or not wounded.strength_of(MEDIPACK) else None
