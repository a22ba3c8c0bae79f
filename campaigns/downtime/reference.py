from campaigns.downtime.rules.house import DOWNTIME
from characters.abilities.rules.house import TRAINING_DAYS
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled_rows

TABLES = Tables(Topic.WOUNDS, __file__)


@TABLES.built("downtime", "Downtime", "Rule", "Value")
def _downtime(house: HouseRules) -> Rows:
    return ruled_rows(house, *DOWNTIME.settings, TRAINING_DAYS)
