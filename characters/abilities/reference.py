from characters.abilities.rules.book import PILOT_ABILITIES
from characters.abilities.rules.house import ABILITY_PRICES
from characters.abilities.rules.places import LADDERS
from characters.abilities.rules.prerequisites import needs_of
from core.rulebook.columns import (
    Column,
    names_in,
    prose,
    text,
    tick,
)
from core.rulebook.house import HouseRules
from core.rulebook.shown import Cell, Rows, Tables, Topic, entry_name
from core.spelling import number

TABLES = Tables(Topic.CHARACTERS, __file__)


@TABLES.built(
    "pilot-abilities", "Special pilot abilities", "Ability", "Category", "XP", "Needs", "Effect", files=["abilities"]
)
def _abilities(house: HouseRules) -> Rows:
    prices = house[ABILITY_PRICES]
    for kind in house.catalogue(PILOT_ABILITIES):
        price = Cell(number(prices[kind.name]), ABILITY_PRICES) if kind.name in prices else kind.xp
        yield entry_name(kind), kind.category, price, ", ".join(needs_of(kind)), kind.description


TABLES.filed(
    "ability-effects",
    "Figures of pilot abilities",
    "effects",
    names_in(PILOT_ABILITIES, "ability"),
    prose("figure"),
    prose("text", "On"),
)


@TABLES.built("ability-places", "Places for pilot abilities", "Category", "One more at each of")
def _places(house: HouseRules) -> Rows:
    return [(ladder.category, ladder.needs(*ladder.levels)) for ladder in LADDERS]


TABLES.filed(
    "unit-skills",
    "Skills for each unit type",
    "units",
    text("name", "Unit"),
    text("gunnery"),
    text("piloting"),
    topic=Topic.MACHINES,
)
TABLES.filed(
    "crew-hits",
    "Hits on a pilot or crew",
    "crew_hits",
    text("name", "Event"),
    Column("Damage", lambda row: "{ap}{type}/{bd}{flags}".format_map(row)),
    tick("ignores_armor"),
    topic=Topic.MACHINES,
)
