from campaigns.trinaries.rules import abilities, legality
from campaigns.trinaries.rules.priorities import CREWS
from campaigns.trinaries.rules.stars import COMPOSITIONS
from campaigns.trinaries.rules.trades import PROTOMECH_TONS, Trade
from characters.abilities.rules.book import PILOT_ABILITIES
from core.rulebook.columns import Column, in_words, plus, prose, text
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic
from core.spelling import number, percent

TABLES = Tables(Topic.LEAGUE, __file__)

TABLES.filed(
    "league-priorities",
    "Avatar priorities",
    "priorities",
    text("letter", "Priority"),
    prose("skill", "Gunnery or Piloting"),
    prose("tactics"),
    plus("logistics"),
    prose("customized", "Customized units"),
    text("bloodname"),
    Column("Star Commanders", lambda row: f"{row['commander_gunnery']}/{row['commander_piloting']}"),
    prose("xp", "Ability XP"),
    note="Each letter is used once. Tactics is split between Edge and initiative.",
)
TABLES.filed(
    "league-stars",
    "Star composition",
    "stars",
    prose("total", "5D6"),
    Column("Points", lambda row: str(COMPOSITIONS[int(row["total"])])),
    Column("Chance", lambda row: percent(COMPOSITIONS[int(row["total"])].chance)),
    note="Roll four different Stars, or five with Logistics A, and keep three. Only one may have fighters.",
)


@TABLES.built("league-crews", "League Points and crews", "Arm", "Units in a Point", "Gunnery/Piloting")
def _crews(house: HouseRules) -> Rows:
    for arm, skills in CREWS.items():
        yield in_words(arm), arm.strength, str(skills)


@TABLES.built("league-force", "Building a Trinary", "Rule", "Value")
def _force(house: HouseRules) -> Rows:
    yield "Battle Value", number(legality.MOST_BV)
    yield "Latest year", str(legality.LATEST_YEAR)
    yield "Clans", ", ".join(legality.CLANS)
    yield "Tons in a ProtoMech Point", PROTOMECH_TONS
    yield "Trades, once each", "; ".join(trade.label for trade in Trade)
    yield "Abilities of each tag", abilities.MOST_OF_A_TAG
    for key, xp in abilities.LEAGUE_PRICES.items():
        yield PILOT_ABILITIES[key].name, f"{xp} XP"
    yield "Opening Warchest", f"{legality.OPENING_POINTS}, and 1 for each {legality.BV_PER_POINT} BV unspent"
