"""People with implants, made without a database."""

import uuid

from characters.stats.rules import refs
from characters.stats.rules.book import ATTRIBUTES
from characters.stats.rules.implant_book import FEATURES
from characters.stats.rules.implants import Feature, Fitting
from characters.stats.rules.profile import Holding, derive
from core.rulebook.house import HouseRules


def part(name, *features, effects="", shots_spent=0, **state):
    built_in = tuple(Feature(FEATURES.find(each), shots_spent, uuid.uuid4()) for each in features)
    return Holding(
        refs.trait(f"Implant/Prosthetic/{name}"),
        1000,
        uuid.uuid4(),
        effects=effects,
        fitting=Fitting(built_in, **state),
    )


def cyborg(*parts, xp=None, **house):
    """With every attribute at 4, but for the XP given by name."""
    held = {attribute.key: 400 for attribute in ATTRIBUTES} | (xp or {})
    own = [Holding(refs.anything(name), amount, uuid.uuid4()) for name, amount in held.items()]
    return derive([*own, *(part(each) if isinstance(each, str) else each for each in parts)], HouseRules(house))
