"""Distance in close combat: reach and charges."""

from collections.abc import Iterator

from combat.fighters.rules.fighter import Arm, Fighter
from combat.fighters.rules.ground import metres_between
from combat.melee.rules.arms import reach_m
from combat.melee.rules.maneuvers import Effect, Maneuver
from core.advice import Advice, breach
from core.dice.modifiers import Modifier


def metres_apart(one: Fighter, other: Fighter) -> int | None:
    start, end = one.stance.spot, other.stance.spot
    return metres_between(start, end, one.stance.rise_to(other.stance)) if start and end else None


def out_of_reach(attacker: Fighter, arm: Arm, target: Fighter) -> Iterator[Advice]:
    if (apart := metres_apart(attacker, target) or attacker.stance.rise_to(target.stance)) > reach_m(arm):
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
    runner, speed_is_known = attacker.carrier, attacker.mount or not charge.mounted
    if speed_is_known and metres > (rate := runner.movement[runner.running_gait]):
        who = f"The mount of {attacker.name}" if attacker.mount else attacker.name
        yield breach("Movement", f"{who} can {runner.running_gait} {rate} m in a turn.")
