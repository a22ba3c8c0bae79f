from characters.assets.rules import loans, wealth
from characters.assets.rules.book import MUTATIONS, Weight
from characters.assets.rules.house import LENDER_SKILL, LOAN_INTEREST, WEALTH_CHECKS
from characters.assets.rules.house import RANDOM_CLASSES as REPLACEMENTS
from characters.assets.rules.vehicles import RANDOM_CLASSES
from core.rulebook.columns import (
    plus,
    runs,
    text,
    times,
)
from core.rulebook.house import HouseRules
from core.rulebook.shown import Cell, Rows, Tables, Topic, ruled_rows
from core.spelling import number, signed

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


@TABLES.built(
    "loan-terms",
    "Terms of a loan",
    "Rule",
    "Value",
    note="The borrower's Negotiation opposes the lender's Investigation. Interest is 2D6 percent a month.",
)
def _loan_terms(house: HouseRules) -> Rows:
    yield "Base value", "The starting C-bills of a Wealth equal to the Vehicle trait"
    yield "Base value, if superheavy", loans.SUPERHEAVY_BASE
    yield "Clan or mixed tech", f"×{number(loans.RARE_TECH)}"
    yield "Experimental tech", f"×{number(loans.RARE_TECH)}"
    yield "Lasting damage", f"×{number(loans.LASTING_DAMAGE)}"
    yield "Months to repay, by D6", "/".join(str(loans.term_months(die)) for die in range(1, 7))
    yield "Bloodmark for a default, by D6", "/".join(signed(loans.bloodmark_tp(die)) for die in range(1, 7))
    yield from ruled_rows(house, LENDER_SKILL, LOAN_INTEREST)


@TABLES.built("replacements", "Random replacement machines", "D6", "Class", topic=Topic.MACHINES)
def _replacements(house: HouseRules) -> Rows:
    return runs(
        (roll, Cell(weight.capitalize(), REPLACEMENTS))
        for roll, weight in enumerate(RANDOM_CLASSES[house[REPLACEMENTS]], 1)
    )


@TABLES.built("mutations", "Mutations", "Mutation", "TP", "Effects", files=["mutations"], topic=Topic.CHARACTERS)
def _mutations(house: HouseRules) -> Rows:
    return [(each.name, signed(each.tp), " ".join(each.effects.splitlines())) for each in MUTATIONS]
