"""Distance in close combat: reach, charges and throws."""

from collections.abc import Iterator
from fractions import Fraction
from math import floor

from characters.sheet.rules import Gait
from combat.fighters.rules.fighter import Arm, Fighter
from combat.fighters.rules.stance import Spot
from combat.melee.rules.arms import reach_m
from combat.melee.rules.maneuvers import Effect, Maneuver
from core.advice import Advice, breach
from core.dice.modifiers import Modifier

HALF = Fraction(1, 2)


def metres_apart(one: Fighter, other: Fighter) -> int | None:
    """In whole metres, so that a diagonal neighbour is within reach."""
    distance = one.stance.distance(other.stance)
    return None if distance is None else floor(distance)


def out_of_reach(attacker: Fighter, arm: Arm, target: Fighter) -> Iterator[Advice]:
    if (apart := metres_apart(attacker, target) or 0) > reach_m(arm):
        yield breach("Reach", f"{target.name} is {apart} m away, and {attacker.name} reaches {reach_m(arm)} m.")


def charge_term(charge: Maneuver, metres: int) -> Modifier:
    return Modifier(f"Charging {metres} m", -metres // charge.metres_a_point)


def bad_charge(charge: Maneuver, attacker: Fighter, metres: int, *, target_moved: bool) -> Iterator[Advice]:
    if metres < charge.run_up_m:
        yield breach("Maneuvers", f"{charge.name} needs at least {charge.run_up_m} m.")
    if not (target_moved or charge.effect is Effect.TACKLE):
        yield breach("Maneuvers", f"{charge.name} needs a target who has already moved, or had their turn.")
    if attacker.stance.gait:
        yield breach("Movement", f"A charge is the turn's run, and {attacker.name} has already moved.")
    if attacker.stance.prone:
        yield breach("Movement", f"{attacker.name} must stand up to charge.")
    if not charge.mounted and metres > attacker.movement[Gait.RUN]:
        yield breach("Movement", f"{attacker.name} can run {attacker.movement[Gait.RUN]} m in a turn.")


def beyond(start: Spot, through: Spot, metres: int) -> Spot:
    """The spot that far past `through` on the line from `start`, or short of it if negative."""
    length = Fraction(start.distance(through))
    if not length:
        return through
    x, y = (floor(to + (to - at) * metres / length + HALF) for at, to in ((start.x, through.x), (start.y, through.y)))
    return Spot(x, y)
