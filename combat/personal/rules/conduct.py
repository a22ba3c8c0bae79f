"""Actions other than attacks, and who may act at all."""

from collections.abc import Iterator

from characters.health.rules import wounds
from characters.health.rules.wounds import Harm
from characters.sheet.rules import Gait
from combat.fighters.rules import Fighter
from combat.personal.rules.house import SPRINT_FATIGUE, STUN_STOPS_ACTIONS
from core.advice import Advice, breach
from core.dice.checks import Check
from core.dice.modifiers import Modifier


def hindrances(fighter: Fighter, *, shaking_off: bool = False) -> Iterator[Advice]:
    health = fighter.health
    if health.down:
        yield breach("Condition", f"{fighter.name} is {health.states[0].lower()} and cannot act.")
    elif health.condition.stunned and health.house[STUN_STOPS_ACTIONS] and not shaking_off:
        yield breach("Stun", f"{fighter.name} is stunned, and must shake it off first.")


def overreach(fighter: Fighter, gait: Gait, metres: int) -> Iterator[Advice]:
    if metres > fighter.movement[gait]:
        yield breach("Movement", f"{fighter.name} can {gait} {fighter.movement[gait]} m in a turn.")
    if fighter.stance.gait:
        yield breach("Movement", f"{fighter.name} has already moved this turn.")


def sprint(fighter: Fighter, earlier_sprints: int) -> Harm:
    """Fit halves the running total, so that a cost of 1 falls due every second turn."""
    each, divisor = fighter.health.house[SPRINT_FATIGUE], 1 + fighter.health.fit
    fatigue = (earlier_sprints + 1) * each // divisor - earlier_sprints * each // divisor
    return wounds.strain(fighter.health, fatigue=fatigue)


def first_aid(medic: Fighter, patient: Fighter) -> Check:
    """Someone who treats themselves takes their injury modifier only once."""
    injury = Modifier("Patient's injury", 0 if medic is patient else patient.health.injury_modifier)
    return medic.first_aid.plus(*medic.health.penalties, injury)
