from characters.assets.rules import wealth
from characters.assets.rules.book import MUTATIONS, Weight
from characters.assets.rules.house import RANDOM_CLASSES as REPLACEMENTS
from characters.assets.rules.house import WEALTH_CHECKS
from characters.assets.rules.vehicles import RANDOM_CLASSES
from core.rulebook.columns import (
    plus,
    runs,
    text,
    times,
)
from core.rulebook.house import HouseRules
from core.rulebook.shown import Cell, Rows, Tables, Topic
from core.spelling import signed

TABLES = Tables(Topic.WEALTH, __file__)


@TABLES.built(
    "spending",
    "Spending by Wealth",
    "TP",
    *(each.capitalize() for each in wealth.MODIFIERS),
    files=["spending"],
    option=WEALTH_CHECKS,
    note="The most C-bills in each category of purchase.",
)
def _spending(house: HouseRules) -> Rows:
    yield "Check", *map(signed, wealth.MODIFIERS.values())
    for tp, limits in wealth.LIMITS.items():
        yield signed(tp), *limits.values()


TABLES.filed(
    "machine-ratings",
    "Machines by Custom Vehicle",
    "equipment_ratings",
    plus("tp", "TP"),
    text("inner_sphere", "Inner Sphere"),
    text("clan"),
    text("maintenance"),
    topic=Topic.MACHINES,
)
TABLES.filed(
    "liens",
    "Loans against a machine",
    "machines",
    text("name", "Machine"),
    *(times(weight.value) for weight in Weight),
    note="What the machine's base value is multiplied by. Nobody lends at ×0.",
)


@TABLES.built("replacements", "Random replacement machines", "D6", "Class", topic=Topic.MACHINES)
def _replacements(house: HouseRules) -> Rows:
    return runs(
        (roll, Cell(weight.capitalize(), REPLACEMENTS))
        for roll, weight in enumerate(RANDOM_CLASSES[house[REPLACEMENTS]], 1)
    )


@TABLES.built("mutations", "Mutations", "Mutation", "TP", "Effects", files=["mutations"], topic=Topic.CHARACTERS)
def _mutations(house: HouseRules) -> Rows:
    return [(each.name, signed(each.tp), " ".join(each.effects.splitlines())) for each in MUTATIONS]
