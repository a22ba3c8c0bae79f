from characters.protomechs.rules import house as settings
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled_rows

TABLES = Tables(Topic.MACHINES, __file__)


@TABLES.built("protomechs", "ProtoMech values", "Rule", "Value")
def _protomechs(house: HouseRules) -> Rows:
    return ruled_rows(house, *settings.PROTOMECHS.settings)
