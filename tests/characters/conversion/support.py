"""Conversions made from a line of text, with no database."""

from characters.conversion.rules import pasted
from characters.conversion.rules.conversion import convert
from characters.conversion.rules.editions import EDITIONS
from core.rulebook.house import HouseRules


def converted(edition, text, answers=None, **house):
    return convert(EDITIONS[edition], pasted.read(text), answers or {}, HouseRules(house))


def skills(conversion):
    return {skill.name: skill.level for skill in conversion.profile.skills}


def traits(conversion):
    return {trait.name: trait.tp for trait in conversion.profile.traits}


def line(conversion, old):
    return next(each for each in conversion.lines if each.old == old)
