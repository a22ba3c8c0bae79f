from collections import Counter

from characters.affiliations.rules import AFFILIATIONS
from characters.life_modules.rules import events
from characters.life_modules.rules.book import MODULES, UNIVERSAL, LifeModule
from characters.life_modules.rules.house import EVENT_MODIFIERS, LIFE_EVENTS
from core.rulebook.columns import (
    in_words,
)
from core.rulebook.house import HouseRules
from core.rulebook.shown import Rows, Tables, Topic
from core.spelling import signed

TABLES = Tables(Topic.LIFE, __file__)

WHEN = {"": "", "repeated": ", if repeated", "unprepared": ", if unprepared"}


def _gives(module: LifeModule) -> str:
    offers = Counter(
        f"{each.fixed.name if each.fixed else each.offer} {signed(each.xp)}{WHEN[each.when]}" for each in module.offers
    )
    return "; ".join(offer if count == 1 else f"{offer} ({count} times)" for offer, count in offers.items())


@TABLES.built(
    "life-modules",
    "Life modules",
    "Module",
    "Stage",
    "Cost, XP",
    "Years",
    "Free XP",
    "Needs",
    "Gives",
    files=["modules", "awards", "pools"],
)
def _modules(house: HouseRules) -> Rows:
    for each in (UNIVERSAL, *MODULES):
        needs = "; ".join(need.text for need in each.requirements if not need.only_if)
        yield each.name, each.stage, each.cost, each.years, each.pool.xp if each.pool else None, needs, _gives(each)


@TABLES.built("courses", "Fields that schools teach", "School", "Tier", "Years", "Fields", files=["courses"])
def _courses(house: HouseRules) -> Rows:
    for school in MODULES:
        for tier, years in dict.fromkeys((each.tier, each.years) for each in school.courses):
            taught = (each.field.name for each in school.courses if (each.tier, each.years) == (tier, years))
            yield school.name, in_words(tier), years, ", ".join(taught)


@TABLES.built(
    "life-events",
    "Life events",
    "2D6",
    "Event",
    "XP in Stages 1/2/3/4",
    "Of a points budget",
    files=["events"],
    option=LIFE_EVENTS,
)
def _events(house: HouseRules) -> Rows:
    return [
        (roll, each.name, "/".join(map(signed, each.xp)), f"{signed(each.percent)}%")
        for roll, each in events.SEVERITIES.items()
    ]


@TABLES.built("life-event-modifiers", "Modifiers on life events", "Background", "Modifier", option=EVENT_MODIFIERS)
def _modifiers(house: HouseRules) -> Rows:
    yield from ((term.label, signed(term.value)) for term in events.KINDS_OF_LIFE.values())
    yield from ((AFFILIATIONS[key].name, signed(value)) for key, value in events.HOMELANDS.items())
