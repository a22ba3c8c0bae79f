"""Life paths made in a line, with no database."""

from dataclasses import replace

from characters.affiliations.rules import AFFILIATIONS, CASTES, SUB_AFFILIATIONS, Origin
from characters.life_modules.rules import review, steps
from characters.life_modules.rules.book import MODULES
from characters.life_modules.rules.life import Life
from characters.stats.rules import refs
from characters.stats.rules.refs import FIELDS
from core.rulebook.house import HouseRules


def born(part="Crucis March", caste="", **house):
    sub = SUB_AFFILIATIONS.find(part)
    origin = Origin(AFFILIATIONS[sub.parent], None, sub, CASTES.get(caste))
    return steps.settled(Life(origin, HouseRules({"seasoning": False} | house)))


def live(life, *modules):
    """Each is a module's key, or a school's key and its fields."""
    for each in modules:
        key, *fields = (each,) if isinstance(each, str) else each
        life = steps.take(life, MODULES[key])
        if fields:
            life = steps.enrol(life, steps.stage_of(life, key), [FIELDS.find(name) for name in fields])
    return life


def rolled(life, key, roll):
    stage = steps.stage_of(life, key)
    return steps.swap(life, stage, replace(stage, roll=roll))


def chapter(life, key):
    return next(each for each in life.chapters if each.stage.key == key)


def xp(life, name):
    return life.holding(refs.anything(name)).xp


def complaints(life):
    return [advice.text for advice in review.review(life) if advice.kind == "breach"]
