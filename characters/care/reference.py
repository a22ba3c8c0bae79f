from characters.care.house import CARE_RATE, INFECTION, INFECTION_DAYS, INFECTION_PENALTY
from characters.care.rules.recovery import DAILY_FROM
from characters.care.rules.remedies import REMEDIES
from characters.care.rules.treatments import RESETTING, RESETTING_OWN
from characters.health.rules.hero import LEVELS
from characters.health.rules.house import SURGERY_DEADLINE
from core.rulebook.columns import (
    in_words,
)
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic, ruled, ruled_rows
from core.spelling import signed

TABLES = Tables(Topic.WOUNDS, __file__)


@TABLES.built("healing", "Healing", "Rule", "Value")
def _healing(house: HouseRules) -> Rows:
    rule, _ = LEVELS["unassisted_healing"]
    yield (
        "Rest alone",
        ruled(
            house, rule, lambda level: "BOD a day" if level >= DAILY_FROM else "BOD a week" if level > 1 else "1 a week"
        ),
    )
    yield "Under care", ruled(house, CARE_RATE, "{} a day".format)
    yield "Resetting a joint", signed(RESETTING)
    yield "Resetting one's own", signed(RESETTING_OWN)
    yield from ruled_rows(
        house, SURGERY_DEADLINE, INFECTION, *((INFECTION_PENALTY, INFECTION_DAYS) if house[INFECTION] else ())
    )


@TABLES.built(
    "remedies", "Medipacks and patches", "Item", "Level", "Effect", "Addiction", "For a trueborn", files=["remedies"]
)
def _remedies(house: HouseRules) -> Rows:
    return [
        (in_words(each.kind), each.level, each.summary, each.addiction, each.trueborn_addiction) for each in REMEDIES
    ]
