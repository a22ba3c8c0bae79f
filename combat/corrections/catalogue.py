"""Every action in a fight, gathered from the features that offer them."""

from combat.battle_armor.offers import BATTLE_ARMOR
from combat.beasts.offers import BEASTS
from combat.conduct.offers import CONDUCT
from combat.corrections.inputs import EdgeSaveInput
from combat.corrections.selectors import EDGE_SAVE
from combat.corrections.services.saves import edge_save
from combat.encounters.inputs import InitiativeInput, NextTurnInput
from combat.encounters.services import turns
from combat.implants.offers import IMPLANTS
from combat.instincts.offers import INSTINCTS
from combat.melee.offers import MELEE
from combat.movement.offers import MOVEMENT
from combat.personal.actions import ActionType
from combat.personal.panel import Offers
from combat.protomechs.offers import PROTOMECHS
from combat.ranged.offers import RANGED
from combat.riding.offers import RIDING

OFFERS = (
    RANGED,
    MELEE,
    PROTOMECHS,
    BEASTS,
    MOVEMENT,
    CONDUCT,
    INSTINCTS,
    RIDING,
    IMPLANTS,
    BATTLE_ARMOR,
    Offers((ActionType(EDGE_SAVE, edge_save, EdgeSaveInput),)),
)
ACTIONS = {action.name: action for offers in OFFERS for action in offers.actions}
ATTACKS = [name for name, action in ACTIONS.items() if action.odds]
ODDS = {name: (odds, action.takes) for name, action in ACTIONS.items() if (odds := action.odds or action.prospect)}
# The end phase depends on who is bleeding, so the passing of turns is played again like any action.
NEXT_TURN = ActionType("next", turns.next_turn, NextTurnInput)
INITIATIVE = ActionType("initiative", turns.roll_initiative, InitiativeInput)
REPLAYABLE = ACTIONS | {each.name: each for each in (NEXT_TURN, INITIATIVE)}
