"""A machine as it takes the field. Where the hangar and the league's own record differ, the league's counts."""

from dataclasses import replace

from combat.designs.rules.blueprint import Role
from combat.designs.rules.record import Location
from combat.machines.rules.condition import Condition, Loss


def without_shots(condition: Condition) -> Condition:
    """With none spent."""
    return replace(condition, losses={key: lost for key, lost in condition.losses.items() if key[0] is not Loss.SHOTS})


def readied(condition: Condition, *, repaired: bool, reloaded: bool, withheld: bool, suits_lost: int = 0) -> Condition:
    if repaired:
        condition = replace(condition, losses={key: n for key, n in condition.losses.items() if key[0] is Loss.SHOTS})
    if reloaded:
        condition = without_shots(condition)
    for bin_ in condition.fitted(Role.AMMUNITION) if withheld else ():
        condition = condition.having(Loss.SHOTS, bin_.key, condition.most(Loss.SHOTS, bin_.key))
    return condition.having(Loss.DAMAGE, Location.SQUAD, suits_lost)
