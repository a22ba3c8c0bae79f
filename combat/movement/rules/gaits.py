"""Which gaits suit a fighter, which can follow which, and what they cost."""

from characters.health.rules import wounds
from characters.health.rules.wounds import Harm
from characters.sheet.rules import Gait
from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.paces import CM, NATURAL_SWIMMING
from combat.fighters.rules.stance import Status
from combat.personal.rules.budget import Cost
from combat.personal.rules.house import SPRINT_FATIGUE

COSTS = {Gait.WALK: Cost.INCIDENTAL, Gait.SPRINT: Cost.COMPLEX, Gait.EVADE: Cost.COMPLEX}
ON_FOOT = (Gait.WALK, Gait.RUN, Gait.SPRINT)
VERBS = {Gait.FLANK: "swim fast", Gait.SURGE: "swim flat out"}
DEEDS = {Gait.FLY: "flies", Gait.FLANK: "swims fast for", Gait.SURGE: "swims flat out for"}
CREPT = "crept"  # the key of a status that counts the centimetres towards the next whole metre


def usual_gaits(fighter: Fighter, *elevations: int) -> tuple[Gait, ...]:
    """From the slowest up, for where it is and for the `elevations` that it is bound for."""
    paces, levels = fighter.paces, (fighter.stance.elevation_m, *elevations)
    swimming = tuple(gait for gait in NATURAL_SWIMMING if gait in paces)
    if min(levels) < 0 or (swimming and Gait.WALK not in paces):
        return swimming or (Gait.SWIM,)
    if Gait.FLY not in paces:
        return ON_FOOT
    return (Gait.FLY,) if max(levels) > 0 else (*ON_FOOT, Gait.FLY)


def gaits_after(earlier: Gait) -> tuple[Gait, ...]:
    """One can speed up within a turn, and take off from a walk or a run."""
    if earlier in ON_FOOT:
        return (*ON_FOOT[ON_FOOT.index(earlier) :], *([] if earlier is Gait.SPRINT else [Gait.FLY]))
    return NATURAL_SWIMMING[NATURAL_SWIMMING.index(earlier) :] if earlier in NATURAL_SWIMMING else (earlier,)


def cost_of(fighter: Fighter, gait: Gait) -> Cost:
    return Cost.COMPLEX if gait in fighter.untrained_gaits else COSTS.get(gait.counts_as, Cost.SIMPLE)


def creep_cm(fighter: Fighter, gait: Gait | None) -> int:
    """Its speed, if that is less than a metre in a turn."""
    pace = fighter.paces.get(gait) if gait else None
    return pace.why.value if pace and pace.in_cm else 0


def rate_of(fighter: Fighter, gait: Gait) -> int:
    """Whole metres in this turn. What creeps has one whenever its centimetres add up to it."""
    return _crept_cm(fighter, gait) // CM if creep_cm(fighter, gait) else fighter.movement.get(gait, 0)


def crept(fighter: Fighter, gait: Gait, turn: int) -> Status | None:
    """What is left over after a turn of creeping. It lapses if the next turn is not one."""
    left = _crept_cm(fighter, gait) % CM if creep_cm(fighter, gait) else 0
    return Status(f"Crept {left} cm", CREPT, left, last_turn=turn + 1) if left else None


def sprint(fighter: Fighter, earlier_sprints: int) -> Harm:
    """Fit halves the running total, so that a cost of 1 falls due every second turn."""
    each, divisor = fighter.health.house[SPRINT_FATIGUE], 1 + fighter.health.fit
    fatigue = (earlier_sprints + 1) * each // divisor - earlier_sprints * each // divisor
    return wounds.strain(fighter.health, fatigue=fatigue)


def _crept_cm(fighter: Fighter, gait: Gait) -> int:
    earlier = fighter.stance.status(CREPT)
    return creep_cm(fighter, gait) + (earlier.value if earlier else 0)
