"""Suits with no database."""

from dataclasses import replace

from characters.suits.rules.book import Area
from characters.suits.rules.patterns import PATTERNS
from characters.suits.rules.suit import Scar


def suit(name="Line suit", *hit, **figures):
    """Each of `hit` is an area and a slot, perhaps with the number of hits."""
    scars = (Scar(Area(area), *rest) for area, *rest in hit)
    return replace(PATTERNS.find(name).suit, **figures).scarred(*scars)


def names(built, area):
    return [slot.name for slot in built.blocks[Area(area)].slots]
