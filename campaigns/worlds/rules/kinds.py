"""The words in which a world is described."""

from enum import StrEnum

MOST_SLOTS = 15
LIFE_ZONE = range(2, 5)


class Body(StrEnum):
    EMPTY = "empty"
    ASTEROID_BELT = "asteroid_belt"
    DWARF_TERRESTRIAL = "dwarf_terrestrial"
    TERRESTRIAL = "terrestrial"
    GIANT_TERRESTRIAL = "giant_terrestrial"
    GAS_GIANT = "gas_giant"
    ICE_GIANT = "ice_giant"


SOLID = (Body.DWARF_TERRESTRIAL, Body.TERRESTRIAL, Body.GIANT_TERRESTRIAL)


class Life(StrEnum):
    NONE = "none"
    MICROBES = "microbes"
    PLANTS = "plants"
    INSECTS = "insects"
    FISH = "fish"
    AMPHIBIANS = "amphibians"
    REPTILES = "reptiles"
    BIRDS = "birds"
    MAMMALS = "mammals"


class Government(StrEnum):
    OLIGARCHY = "oligarchy"
    FEUDAL = "feudal"
    DEMOCRACY = "democracy"


def in_words(key: str) -> str:
    return "Representative democracy" if key == Government.DEMOCRACY else key.replace("_", " ").capitalize()
