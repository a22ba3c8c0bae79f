"""Every action in a fight, gathered from the features that offer them."""

from combat.conduct.offers import CONDUCT
from combat.melee.offers import MELEE
from combat.movement.offers import MOVEMENT
from combat.ranged.offers import RANGED

OFFERS = (RANGED, MELEE, MOVEMENT, CONDUCT)
ACTIONS = {action.name: action for offers in OFFERS for action in offers.actions}
