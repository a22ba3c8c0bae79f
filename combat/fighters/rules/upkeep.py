"""The end phase, for one fighter."""

from dataclasses import dataclass

from characters.health.rules import wounds
from characters.health.rules.vitality import Health
from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.stance import Status
from core.dice.checks import Result
from core.dice.roller import Roller


@dataclass(frozen=True, slots=True)
class Toll:
    cause: Status | None  # None for bleeding
    damage: int
    new_states: tuple[str, ...]
    checks: tuple[Result, ...] = ()
    fatigue: int = 0  # from a cause that subdues


@dataclass(frozen=True, slots=True)
class Upkeep:
    after: Health
    tolls: tuple[Toll, ...]
    expired: tuple[Status, ...]


def upkeep(fighter: Fighter, turn: int, roller: Roller) -> Upkeep:
    """Bleeding asks for no checks. Other lasting damage asks for those of a hit, but does not stun."""
    health, tolls = fighter.health, []
    if fighter.is_bleeding:
        harm = wounds.strain(health, damage=health.bleeding_rate)
        tolls.append(Toll(None, harm.damage, _new_states(health, harm.after)))
        health = harm.after
    for status in fighter.stance.statuses:
        if status.damage and not health.condition.dead:
            harm = wounds.suffer(health, status.damage, roller, subduing=status.subdues)
            after = harm.after.now(stunned=health.condition.stunned)
            fatigue = harm.fatigue if status.subdues else 0
            tolls.append(Toll(status, harm.damage, _new_states(health, after), harm.checks, fatigue))
            health = after
    expired = (each for each in fighter.stance.statuses if each.last_turn is not None and each.last_turn <= turn)
    return Upkeep(health, tuple(tolls), tuple(expired))


def _new_states(before: Health, after: Health) -> tuple[str, ...]:
    return tuple(state.lower() for state in after.states if state not in before.states)
