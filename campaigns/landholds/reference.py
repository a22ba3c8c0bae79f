from campaigns.landholds.rules import administration, budget
from campaigns.landholds.rules.house import VAST_PROPERTY
from campaigns.landholds.rules.tenure import FAILURES_TO_ENTAIL
from core.rulebook.columns import Column, amount, plus, prose, share, spelled, text, tick
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled_rows
from core.spelling import signed

TABLES = Tables(Topic.LANDHOLDS, __file__)

TABLES.filed(
    "landhold-grades",
    "Grades of landhold",
    "grades",
    text("name", "Grade"),
    plus("tp", "Property"),
    amount("area", "Area, km²"),
    amount("income", "C-bills a year"),
    prose("example", "Such as"),
)
TABLES.filed("landhold-expenses", "Standard expenses", "expenses", text("name", "Line"), share("standard", "Of income"))
TABLES.filed(
    "landhold-budget",
    "Budget modifiers",
    "budget_modifiers",
    spelled(lambda key: budget.POLICY_NAMES[key])("line"),
    Column("When", lambda row: f"{row['side'].capitalize()} {row['threshold']}%"),
    share("step", "For each"),
    plus("modifier"),
    tick("turns_in_attack", "Turns in an attack"),
    note="On the year's Administration check.",
)
TABLES.filed("landhold-sites", "Landhold sites", "sites", text("name", "Site"), plus("modifier"))
TABLES.filed(
    "landhold-events", "Landhold events", "events", text("name", "Event"), plus("modifier"), plus("reputation")
)
TABLES.filed("landhold-posts", "Posts in a household", "posts", text("name", "Post"))


@TABLES.built("landhold-running", "Running a landhold", "Rule", "Value")
def _running(house: HouseRules) -> Rows:
    yield "Administration without a Title", signed(administration.NO_TITLE)
    yield "Title TP for each +1", administration.TITLE_TP_PER_POINT
    yield "Residents' standard tax", f"{budget.STANDARD_TAX_RATE}%"
    yield "Failed years before entailment", FAILURES_TO_ENTAIL
    yield from ruled_rows(house, VAST_PROPERTY)
