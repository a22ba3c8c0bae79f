"""Seeing and being seen: keen senses, darkness and camouflage."""

from enum import StrEnum

from characters.stats.rules.implant_book import Kind
from combat.fighters.rules.fighter import Fighter
from core.dice.modifiers import Modifier, Modifiers, nonzero
from creatures.blocks.rules.block import Block
from creatures.blocks.rules.book import TRAITS

LIGHT = ("Clear", "Dim", "Dark", "Very dark", "Pitch black")  # by the size of the penalty
GLOW_M = 1


class Sense(StrEnum):
    SIGHT = "sight"
    HEARING = "hearing"
    SCENT = "scent"
    INFRARED = "infrared"
    ELECTRONICS = "electronics"


# A trait, and what each of its levels adds.
KEEN = {Sense.SIGHT: ("good-vision", 1), Sense.HEARING: ("good-hearing", 1), Sense.SCENT: ("good-smell", 2)}
FAR_SIGHT = {Kind.TELESCOPE: Modifier("Telescopic eye", 1), Kind.LASER_EYE: Modifier("Laser-sight eye", 2)}
FOILED = (Sense.ELECTRONICS, Sense.INFRARED, Sense.SIGHT)  # in the order of camouflage ratings


def keenness(block: Block, sense: Sense | None) -> Modifiers:
    if sense not in KEEN:
        return ()
    key, points = KEEN[sense]
    return nonzero(Modifier(TRAITS[key].name, points * block.level(key)))


def darkness(fighter: Fighter, *, glow: bool = False) -> Modifiers:
    """Night Vision gives back at most what the dark takes."""
    depth = fighter.stance.darkness
    eyes = fighter.nature.level("night-vision") if fighter.nature else fighter.night_vision
    eyes = depth if fighter.implants.has(Kind.INFRARED) else eyes
    lit = Modifier("Glow of a weapon", int(glow and depth > eyes))
    return nonzero(Modifier(LIGHT[depth], -depth), Modifier("Night Vision", min(eyes, depth)), lit)


def far_sight(fighter: Fighter) -> Modifiers:
    """On an attack past short range."""
    return tuple(term for kind, term in FAR_SIGHT.items() if fighter.implants.has(kind))


def camouflage(fighter: Fighter, sense: Sense = Sense.SIGHT) -> int:
    if fighter.stealth and sense in FOILED and not fighter.stance.stands_out:
        return fighter.stealth[FOILED.index(sense)]
    if fighter.nature is None or fighter.stance.stands_out or sense not in FOILED:
        return 0
    return fighter.nature.camouflage[FOILED.index(sense)]


def glows(fighter: Fighter) -> bool:
    return any(arm.in_hand and arm.specials.glows for arm in fighter.arms)


def lights(bearer: Fighter, other: Fighter) -> bool:
    """A glowing weapon shows whoever is within a metre of it."""
    metres = bearer.stance.distance(other.stance)
    return metres is not None and metres <= GLOW_M and glows(bearer)


def hum(fighter: Fighter) -> Modifiers:
    """On a check to hear them."""
    humming = any(arm.in_hand and arm.specials.hums for arm in fighter.arms)
    return nonzero(Modifier("Hum of a weapon", int(humming)))
