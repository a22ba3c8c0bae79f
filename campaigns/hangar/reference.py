from campaigns.hangar.rules import house as rates
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled_rows

TABLES = Tables(Topic.MECHS, __file__)


@TABLES.built("machine-upkeep", "Value and upkeep of machines", "Rule", "Value")
def _keeping(house: HouseRules) -> Rows:
    return ruled_rows(house, *rates.VALUES, *rates.UPKEEP)


@TABLES.built("machine-repairs", "Repairs, reloads and salvage", "Rule", "Value")
def _mending(house: HouseRules) -> Rows:
    return ruled_rows(house, *rates.COSTS, *rates.TIMES)
