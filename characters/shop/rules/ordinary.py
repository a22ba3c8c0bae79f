"""A stand-in, for gear that no character holds."""

from collections.abc import Iterable

from characters.stats.rules import costs, refs
from characters.stats.rules.book import ATTRIBUTES
from characters.stats.rules.profile import Holding, Profile, derive
from core.rulebook.house import HouseRules

SCORE = 4


def ordinary(house: HouseRules, skills: Iterable[Holding] = ()) -> Profile:
    return derive([*(Holding(refs.attribute(each.key), SCORE * costs.POINT_XP) for each in ATTRIBUTES), *skills], house)
