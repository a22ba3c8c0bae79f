from campaigns.league_links.rules.findings import MOST_SCRATCHES
from campaigns.league_links.rules.house import CRIPPLED_BY
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled_rows

TABLES = Tables(Topic.LEAGUE, __file__)


@TABLES.built("league-reading-damage", "Reading a Condition from a battle", "Rule", "Value")
def _reading(house: HouseRules) -> Rows:
    yield "Most armor lost in Condition 1", MOST_SCRATCHES
    yield "A head kill alone", "Condition 2"
    yield "Only the crew lost", "By its damage"
    yield from ruled_rows(house, CRIPPLED_BY)
