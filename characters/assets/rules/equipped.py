"""Equipped checks: whether something can be found for sale."""

import re

from characters.assets.rules.house import TECH_LEVELS
from characters.gear.rules.book import Rating
from characters.gear.rules.ratings import Allowance
from characters.stats.rules.checks import ATTRIBUTE_TNS
from characters.stats.rules.profile import Profile
from core.dice.checks import Check
from core.dice.modifiers import Modifier
from core.errors import Invalid

WORLD_STEP = 2
LETTERS = f"{TECH_LEVELS}X"  # what does not exist is harder to find than anything that does
FUMBLED = "The order may be lost on its way or, if it is restricted, come to the ears of the police."


def read_rating(text: str) -> Rating:
    found = re.fullmatch(r"([A-F])/?([A-FX]|[A-FX]-[A-FX]-[A-FX])/?([A-F])", text.upper().replace(" ", ""))
    if not found:
        raise Invalid("Type Tech, Availability and Legality as letters from A to F, such as D/C/C.", field="rating")
    eras = found[2].split("-")
    return Rating(found[1], tuple(eras * 3)[:3], found[3])


def check(profile: Profile, rating: Rating, allowance: Allowance, world_tech: str) -> Check:
    def term(name: str, has: str, against: str, limit: str, step: int = 1) -> Modifier:
        return Modifier(f"{name} {has} against {against} {limit}", step * (LETTERS.index(limit) - LETTERS.index(has)))

    return Check("Equipped", ATTRIBUTE_TNS[1], (Modifier("Equipped", profile.tp("equipped")),)).plus(
        term("Tech", rating.tech, "the world's", world_tech, WORLD_STEP),
        term("Tech", rating.tech, "own", allowance.tech),
        term("Availability", rating.availability[allowance.era], "own", allowance.availability),
        term("Legality", rating.legality, "own", allowance.legality),
    )
