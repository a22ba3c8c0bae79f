from characters.health.rules.house import EDGE_XP, REROLL_EDGE
from characters.sheet.rules import DIFFICULTIES, EDGE_AFTER, EDGE_BEFORE
from core.dice.checks import FUMBLE, Check
from core.dice.roller import MOST_EXTRA_DICE, NATURAL_TWELVE
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled_rows
from core.spelling import percent, signed

TABLES = Tables(Topic.CHECKS, __file__)


@TABLES.built("difficulty", "Difficulty", "Task", "Modifier")
def _difficulty(house: HouseRules) -> Rows:
    return [(name.capitalize(), signed(value)) for name, value in DIFFICULTIES.items()]


@TABLES.built(
    "odds",
    "Odds on 2D6",
    "Roll needed",
    "Chance",
    note=f"A natural {FUMBLE} always fails. A natural {NATURAL_TWELVE} adds a die, "
    f"and so does each 6 on it, up to {MOST_EXTRA_DICE} dice.",
)
def _odds(house: HouseRules) -> Rows:
    return [(needed, percent(Check("", needed).chance)) for needed in range(FUMBLE + 1, NATURAL_TWELVE + 1)]


@TABLES.built("edge", "Burning Edge", "Use", "Value")
def _edge(house: HouseRules) -> Rows:
    yield "Each point, before the roll", signed(EDGE_BEFORE)
    yield "Each point, after the roll", signed(EDGE_AFTER)
    yield from ruled_rows(house, REROLL_EDGE, EDGE_XP)
