from campaigns.journeys.house import JOURNEYS
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled

TABLES = Tables(Topic.WORLDS, __file__)


@TABLES.built("journeys", "Journeys", "Rule", "Value", "Meaning")
def _journeys(house: HouseRules) -> Rows:
    return [(rule.name, ruled(house, rule), rule.help) for rule in JOURNEYS.settings]
