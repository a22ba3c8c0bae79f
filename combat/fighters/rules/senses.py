"""Seeing and being seen: keen senses, darkness and camouflage."""

from enum import StrEnum

from combat.fighters.rules.fighter import Fighter
from core.dice.modifiers import Modifier, Modifiers, nonzero
from creatures.blocks.rules.block import Block
from creatures.blocks.rules.book import TRAITS

LIGHT = ("Clear", "Dim", "Dark", "Very dark", "Pitch black")  # by the size of the penalty


class Sense(StrEnum):
    SIGHT = "sight"
    HEARING = "hearing"
    SCENT = "scent"
    INFRARED = "infrared"
    ELECTRONICS = "electronics"


# A trait, and what each of its levels adds.
KEEN = {Sense.SIGHT: ("good-vision", 1), Sense.HEARING: ("good-hearing", 1), Sense.SCENT: ("good-smell", 2)}
FOILED = (Sense.ELECTRONICS, Sense.INFRARED, Sense.SIGHT)  # in the order of camouflage ratings


def keenness(block: Block, sense: Sense | None) -> Modifiers:
    if sense not in KEEN:
        return ()
    key, points = KEEN[sense]
    return nonzero(Modifier(TRAITS[key].name, points * block.level(key)))


def darkness(fighter: Fighter) -> Modifiers:
    """Night Vision gives back at most what the dark takes."""
    depth = fighter.stance.darkness
    eyes = fighter.nature.level("night-vision") if fighter.nature else 0
    return nonzero(Modifier(LIGHT[depth], -depth), Modifier("Night Vision", min(eyes, depth)))


def camouflage(fighter: Fighter, sense: Sense = Sense.SIGHT) -> int:
    if fighter.nature is None or fighter.stance.stands_out or sense not in FOILED:
        return 0
    return fighter.nature.camouflage[FOILED.index(sense)]
