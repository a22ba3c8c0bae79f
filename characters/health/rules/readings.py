"""A rolled location, read on a body that is not a person's. A limb keeps the multiplier of the row that was rolled."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from characters.health.rules.anatomy import SITES, Angle, BodyPart, Side
from characters.health.rules.locations import CORE, EXPANDED, Location, Spot
from characters.health.rules.shapes import HUMAN, Build, Shape
from core.dice.roller import SIDES, Roller
from core.spelling import listing

TAIL_FROM, FROM_BEHIND = 5, 2
BRAIN = 2
GROUNDS_FROM = Fraction(1, 2)
TAIL = Location("tail", (Spot(SITES["abdomen"], CORE["foot"][1].multiplier),))
TORN_WING = Spot(SITES["wing"], Fraction(), ("torn",), ("torn",))
# A metre of speed, which is also what a wounded foot costs.
SLOWING = Spot(SITES["foot"], Fraction(), ("wounded",))
AS_A_LEG = {
    spot: table[leg][face]
    for table, arm, leg in (
        (CORE, "arm", "leg"),
        (CORE, "hand", "foot"),
        (EXPANDED, "upper arm", "upper leg"),
        (EXPANDED, "lower arm", "lower leg"),
    )
    for face, spot in table[arm].items()
}
FORE = {"leg": "foreleg", "foot": "forefoot", "hip": "shoulder", "thigh": "upper foreleg", "femur": "upper foreleg"}
OF_THE_UPRIGHT = ("knockdown", "grip")


def read_on(shape: Shape, location: Location, roller: Roller, angle: Angle, *, aimed: bool) -> Location:
    if shape == HUMAN:
        return location
    part = location.part
    if part is BodyPart.ABDOMEN and shape.tail and not aimed and _finds_tail(roller, angle):
        return TAIL
    if part.is_upper_limb and shape.wings:
        return _wing(location)
    location = _with_brain_in(shape.brain, location)
    if shape.build in (Build.SNAKE, Build.TREE):
        return _limbless(shape, location)
    if shape.build is Build.FISH:
        return _fish(shape, location)
    if part.is_limb and not (part.is_upper_limb and shape.hands):
        return _leg(shape, location, roller)
    return location


def _finds_tail(roller: Roller, angle: Angle) -> bool:
    return roller.single("location_tail") + FROM_BEHIND * (angle is Angle.BEHIND) >= TAIL_FROM


def _with_brain_in(brain: BodyPart, location: Location) -> Location:
    """The tables double a hit on the head. That moves with the brain."""
    scale = Fraction(BRAIN if location.part is brain else 1, BRAIN if location.part is BodyPart.HEAD else 1)
    return replace(location, spots=tuple(replace(spot, multiplier=spot.multiplier * scale) for spot in location.spots))


def _wing(location: Location) -> Location:
    tears = any(spot.multiplier >= GROUNDS_FROM for spot in location.spots)
    spots = (*(Spot(spot.site, spot.multiplier) for spot in location.spots), *[TORN_WING] * tears)
    return _named(location, spots, f"{location.side} wing{'' if tears else ' tip'}")


def _limbless(shape: Shape, location: Location) -> Location:
    """What would have hit a limb grazes the body."""
    if location.part is BodyPart.HEAD:
        return _named(location, location.spots, "crown") if shape.build is Build.TREE else _footless(location)
    name = shape.name_of(BodyPart.CHEST)
    spots = _grazes(location) if location.part.is_limb else _footless(location).spots
    return replace(location, name=name, spots=(*spots, replace(SLOWING, place=name)), side=None)


def _fish(shape: Shape, location: Location) -> Location:
    location, part = _footless(location), location.part
    if not part.is_limb or (part is BodyPart.HAND and shape.hands):
        return location
    return _named(location, location.spots, f"{location.side} fin" if part.is_upper_limb else "tail fin")


def _leg(shape: Shape, location: Location, roller: Roller) -> Location:
    """On all its legs, the front half stand for arms. A die picks among the pairs that could be meant."""
    pairs = range(shape.leg_pairs)
    if not pairs:
        return replace(location, name="body", spots=_grazes(location), side=None)
    if shape.on_all_legs and len(pairs) > 1:
        pairs = pairs[: len(pairs) // 2] if location.part.is_upper_limb else pairs[len(pairs) // 2 :]
    pair = pairs[(roller.single("location_limb") - 1) * len(pairs) // SIDES if len(pairs) > 1 else 0]
    legs = (replace(AS_A_LEG.get(spot, spot), multiplier=spot.multiplier) for spot in location.spots)
    spots = tuple(replace(spot, place=_on_leg(spot, location.side, pair, shape.leg_pairs)) for spot in legs)
    return replace(location, name=listing(list(dict.fromkeys(spot.place for spot in spots))), spots=spots)


def _on_leg(spot: Spot, side: Side | None, pair: int, pairs: int) -> str:
    site = spot.site
    if pairs == 1:
        return site.on(side)
    if pair == 0:
        return f"{side} {FORE.get(site.key, f'fore {site.name}')}"
    if pair == pairs - 1:
        return f"{side} hind {site.name}"
    return f"{side} {site.name} of pair {pair + 1}"


def _grazes(location: Location) -> tuple[Spot, ...]:
    return tuple(Spot(SITES["abdomen"], spot.multiplier) for spot in location.spots)


def _footless(location: Location) -> Location:
    def kept(effects: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(each for each in effects if each not in OF_THE_UPRIGHT)

    spots = tuple(replace(spot, wound=kept(spot.wound), fatigue=kept(spot.fatigue)) for spot in location.spots)
    is_groin = all(spot.site.key == "groin" for spot in spots)
    return _named(location, spots, "spine") if is_groin else replace(location, spots=spots)


def _named(location: Location, spots: Iterable[Spot], name: str) -> Location:
    return replace(location, name=name, spots=tuple(replace(spot, place=name) for spot in spots))
