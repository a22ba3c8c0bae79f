"""The terms that a shot and a blow share."""

from fractions import Fraction

from combat.battles.rules.turn import Cover, Gait
from combat.battles.rules.unit import Unit
from combat.designs.rules.blueprint import Size
from combat.gunnery.rules.geometry import Geometry
from core.dice.modifiers import Modifier, Modifiers, nonzero

SIZES = {Size.TINY: 10, Size.SMALL: 9, Size.MEDIUM: 8, Size.BIG: 7, Size.HUGE: 6, Size.GARGANTUAN: 5}
GAITS = {Gait.STATIONARY: 0, Gait.CRUISING: 1, Gait.TOP_SPEED: 2, Gait.JUMPING: 3}
DISTANCES = {0: -1, 1: 0, 3: 1, 6: 2, 9: 3, 12: 4, 15: 5}  # by the least of each
JUMPED = 1
TERRAIN = {
    Cover.LOW_OBSTACLES: 1,
    Cover.LIGHT_WOODS: 2,
    Cover.HEAVY_WOODS: 3,
    Cover.LIGHT_BUILDING: 2,
    Cover.HEAVY_BUILDING: 3,
    Cover.REINFORCED_BUILDING: 4,
}
SHARES = {
    Cover.LIGHT_BUILDING: Fraction(2, 3),
    Cover.HEAVY_BUILDING: Fraction(1, 2),
    Cover.REINFORCED_BUILDING: Fraction(1, 3),
    Cover.NATURAL_FORTRESS: Fraction(1, 4),
}
# From the board game.
PRONE_ADJACENT, PRONE_AFAR, IMMOBILE = -2, 1, -4


def size_term(target: Unit) -> Modifier:
    return Modifier(f"{target.size.capitalize()} target", SIZES[target.size])


def circumstances(attacker: Unit, target: Unit, geometry: Geometry) -> Modifiers:
    cover = geometry.cover or target.cover
    distance = DISTANCES[max(least for least in DISTANCES if least <= target.moved)]
    return nonzero(
        Modifier(f"Own move: {attacker.gait.label.lower()}", GAITS[attacker.gait]),
        Modifier(f"Target moved {target.moved}" if target.moved else "Target stationary", distance),
        Modifier("Target jumped", JUMPED * (target.gait is Gait.JUMPING)),
        Modifier("Target prone", (PRONE_ADJACENT if geometry.range <= 1 else PRONE_AFAR) * target.prone),
        Modifier("Target immobile", IMMOBILE * (target.shut_down or target.crew.unconscious)),
        Modifier(cover.label, TERRAIN.get(cover, 0)),
        *target.defence_terms,
    )


def share_let_through(attacker: Unit, target: Unit, geometry: Geometry) -> Fraction:
    """A natural fortress shelters only infantry and miniunits, and only from those outside it."""
    cover = geometry.cover or target.cover
    if cover is Cover.NATURAL_FORTRESS and (not target.fits_in_fortress or attacker.cover is cover):
        return Fraction(1)
    return SHARES.get(cover, Fraction(1))
