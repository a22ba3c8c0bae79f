from campaigns.missions.rules import rewards
from campaigns.missions.rules.house import ODD_ONE_OUT
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled_rows

TABLES = Tables(Topic.LEAGUE, __file__)


@TABLES.built("league-bidding", "Bidding for a mission", "Rule", "Value")
def _bidding(house: HouseRules) -> Rows:
    yield "A lower bid", "Fewer Points, or as many with more of them out of ammunition, if all agreed"
    yield "A Star bid away in part", "Goes before any Point of another"
    yield "Logistics bonus on conceding", f"× {rewards.CONCESSION_FACTOR}"
    yield "Avatar bid away", f"No initiative bonus, and {rewards.ABSENT_AVATAR_CUT} WCP less Logistics"
    yield "Recalling the bid before the last", f"{rewards.RECALL_COST} WCP"
    yield from ruled_rows(house, ODD_ONE_OUT)
