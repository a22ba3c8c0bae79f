from characters.gear.rules.lapses import MAINTENANCE
from characters.workshop.rules import jobs
from characters.workshop.rules.house import HIRED_FEE, NO_KIT, OWN_WORK, SURROUNDINGS
from core.rulebook.columns import (
    amount,
    span,
    text,
    words,
)
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled, ruled_rows
from core.spelling import signed

TABLES = Tables(Topic.GEAR, __file__)

TABLES.filed(
    "maintenance",
    "Days between services",
    "regimens",
    words("sort", "Gear"),
    amount("ordinary"),
    amount("harsh"),
    amount("caustic"),
    text("repair_skills", "Repaired with"),
    option=MAINTENANCE,
)


@TABLES.built("workshop", "Workshop values", "Rule", "Value")
def _workshop(house: HouseRules) -> Rows:
    yield OWN_WORK.name, ruled(house, OWN_WORK, "{}%".format)
    yield HIRED_FEE.name, ruled(house, HIRED_FEE, "{} C-bills".format)
    yield NO_KIT.name, ruled(house, NO_KIT, lambda penalty: signed(-penalty))
    yield from ruled_rows(house, SURROUNDINGS)


@TABLES.built(
    "modification-results",
    "Results of a modification",
    "Margin",
    "Result",
    note=f"Work on range is still a near miss at {signed(jobs.NEARLY_FOR_RANGE)}. Only a weapon can be ruined.",
)
def _results(house: HouseRules) -> Rows:
    margins = (
        span(jobs.BARELY + 1, None),
        span(0, jobs.BARELY),
        span(jobs.NEARLY, -1),
        span(jobs.DISASTER + 1, jobs.NEARLY - 1),
        span(None, jobs.DISASTER),
    )
    return zip(margins, jobs.LABELS.values(), strict=True)
