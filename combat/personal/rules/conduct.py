"""Who may act at all."""

from collections.abc import Iterator

from combat.fighters.rules.fighter import Fighter
from combat.personal.rules.house import STUN_STOPS_ACTIONS
from core.advice import Advice, breach


def hindrances(fighter: Fighter, *, shaking_off: bool = False) -> Iterator[Advice]:
    health = fighter.health
    if health.down:
        yield breach("Condition", f"{fighter.name} is {health.states[0].lower()} and cannot act.")
    elif health.condition.stunned and health.house[STUN_STOPS_ACTIONS] and not shaking_off:
        yield breach("Stun", f"{fighter.name} is stunned, and must shake it off first.")
