"""What a force may hold, and what it opens its Warchest with."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from campaigns.trinaries.rules.kinds import Arm, Post, Slot, mech_class
from campaigns.trinaries.rules.stars import STARS
from core.advice import Advice, breach, choice
from core.spelling import counted, number

CLANS = (
    *("Blood Spirit", "Cloud Cobra", "Coyote", "Diamond Shark", "Fire Mandrill", "Goliath Scorpion", "Hell's Horses"),
    *("Ice Hellion", "Jade Falcon", "Snow Raven", "Star Adder", "Steel Viper", "Wolf"),
)
MOST_BV, LATEST_YEAR = 38_000, 3071
EXPERIMENTAL_LEVEL = 4  # among a design's rules levels
OPENING_POINTS, BV_PER_POINT = 600, 50


@dataclass(frozen=True, slots=True)
class Piece:
    name: str
    tons: int
    battle_value: int | None
    year: int | None = None
    experimental: bool = False
    customized: bool = False
    post: Post = Post.WARRIOR


@dataclass(frozen=True, slots=True)
class Filled:
    star: int
    number: int
    slot: Slot
    pieces: tuple[Piece, ...]

    def __str__(self) -> str:
        return f"Star {self.star}, Point {self.number}"


def unspent_points(spent: int) -> int:
    """Rounded up, as is every fraction of a Warchest Point."""
    return -(-max(MOST_BV - spent, 0) // BV_PER_POINT)


def unit_values(arm: Arm, listed: int | None, count: int) -> list[int | None]:
    """Battle armor is listed by the squad, so its suits share the figure. Any other is listed by the unit."""
    if listed is None or arm is not Arm.BATTLE_ARMOR:
        return [listed] * count
    return [listed // count + (place < listed % count) for place in range(count)]


def over_budget(spent: int) -> Iterator[Advice]:
    if spent > MOST_BV:
        yield breach(
            "Battle Value", f"{number(spent)} is {number(spent - MOST_BV)} over the {number(MOST_BV)} allowed."
        )


def strange_clan(clan: str) -> Iterator[Advice]:
    if clan not in CLANS:
        yield breach("Clans", f"{clan} is not one of the league's {len(CLANS)} Clans.")


def of_points(points: Sequence[Filled], protomech_tons: int) -> Iterator[Advice]:
    if empty := [point for point in points if not point.pieces]:
        yield choice("Points", f"{counted(len(empty), 'Point')} still to fill, beginning with {empty[0]}.")
    if (fighters := sum(point.slot is Slot.FIGHTER for point in points)) > 1:
        yield breach("Fighters", f"A force may have one fighter Point, and this has {fighters}.")
    for point in points:
        if point.pieces:
            yield from of_point(point, protomech_tons)
    yield from _of_commanders(points)


def of_point(point: Filled, protomech_tons: int) -> Iterator[Advice]:
    arm, tons = point.slot.arm, sum(piece.tons for piece in point.pieces)
    if len(point.pieces) < arm.strength:
        yield choice("Points", f"{point} has {len(point.pieces)} of its {arm.strength} units.")
    if arm is Arm.MECH and (weight := mech_class(tons)) is not point.slot.weight:
        yield breach("Star composition", f"{point} is for the {point.slot} class, and {tons} t is {weight}.")
    if arm is Arm.PROTOMECH and tons > protomech_tons:
        yield breach("ProtoMech tonnage", f"{point} weighs {tons} t, and may weigh {protomech_tons}.")
    if arm is not Arm.PROTOMECH and len({(piece.name, piece.tons) for piece in point.pieces}) > 1:
        yield breach("Identical units", f"The units of {point} must all be of one model.")
    yield from dict.fromkeys(advice for piece in point.pieces for advice in _of_piece(piece, point))


def of_customizing(points: Sequence[Filled], allowed: int) -> Iterator[Advice]:
    if (count := sum(piece.customized for point in points for piece in point.pieces)) > allowed:
        yield breach("Logistics", f"The force begins with {counted(count, 'customized unit')}, and may have {allowed}.")


def _of_piece(piece: Piece, point: Filled) -> Iterator[Advice]:
    if piece.battle_value is None:
        yield choice("Battle Value", f"{piece.name} in {point} has no BV yet.")
    if piece.year and piece.year > LATEST_YEAR:
        yield breach("Era", f"{piece.name} in {point} dates from {piece.year}, which is after {LATEST_YEAR}.")
    if piece.experimental:
        yield breach("Technology", f"{piece.name} in {point} is Experimental.")


def _of_commanders(points: Sequence[Filled]) -> Iterator[Advice]:
    leaders = [(point, piece.post) for point in points for piece in point.pieces if piece.post is not Post.WARRIOR]
    if leaders and all(post is not Post.AVATAR for _, post in leaders):
        yield choice("Commanders", "The Avatar has no 'Mech yet.")
    led = {point.star for point, _ in leaders}
    for star in range(1, STARS + 1):
        if star not in led and any(point.pieces for point in points if point.star == star):
            yield choice("Commanders", f"Star {star} needs a commander in a 'Mech.")
    for point, _ in leaders:
        if point.slot.arm is not Arm.MECH:
            yield breach("Commanders", f"The commander in {point} must be in a 'Mech.")
