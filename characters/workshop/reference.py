from characters.gear.rules.lapses import DEAD_ELECTRONICS, FALTERING, HOPELESS_JAM, MAINTENANCE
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


@TABLES.built("lapses", "Missed or failed service", "Gear", "Each lapse", "Useless at", option=MAINTENANCE)
def _lapses(house: HouseRules) -> Rows:
    yield "Melee and thrown weapons", "−1 AP, or BD once that is gone", "0 BD"
    yield "Bows", "The same. Once BD suffers, the string snaps on a roll up to the number of lapses", "0 BD"
    yield (
        "Guns and crewed weapons",
        "−1 to attack. Every second lapse adds 1 to the jam roll",
        f"A jam on {HOPELESS_JAM}",
    )
    yield "Armor", "Wears as if from a hit", ""
    yield "Electronics", ruled(house, FALTERING), f"{DEAD_ELECTRONICS} lapses"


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
