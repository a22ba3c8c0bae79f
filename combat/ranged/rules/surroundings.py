"""The situations of a shot that positions and statuses settle."""

from collections.abc import Iterable
from decimal import Decimal

from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.senses import lights
from combat.personal.rules.attacks import GLOW, SITUATIONS, Situation
from combat.ranged.rules.statuses import fired_this_turn

ARMS_LENGTH_M = Decimal("1.5")  # the next metre of the sketch, diagonals included
GRAPPLES = ("holding", "held")
SECOND_TARGET, FRIEND_IN_MELEE, ENGAGED = (SITUATIONS[key] for key in ("second-target", "friend-in-melee", "engaged"))


def evident(
    attacker: Fighter, target: Fighter, friends: Iterable[Fighter], foes: Iterable[Fighter]
) -> tuple[Situation, ...]:
    """`friends` and `foes` are the attacker's. Those far from both may be left out."""
    fired, friends, foes = fired_this_turn(attacker), tuple(friends), tuple(foes)
    at_foe = any(foe.id == target.id for foe in foes)
    holds = {
        SECOND_TARGET: fired and fired.other_id != target.id,
        FRIEND_IN_MELEE: at_foe and any(_in_melee(friend, target) for friend in friends),
        ENGAGED: any(map(attacker.stance.status, GRAPPLES)) or any(_in_melee(attacker, foe) for foe in foes),
        GLOW: attacker.stance.darkness and any(lights(each, target) for each in (*friends, *foes)),
    }
    return tuple(situation for situation, present in holds.items() if present)


def _in_melee(one: Fighter, other: Fighter) -> bool:
    if one.health.down or other.health.down:
        return False
    metres = one.stance.distance(other.stance)
    grappling = any(each.key in GRAPPLES and each.other_id == one.id for each in other.stance.statuses)
    return grappling or (metres is not None and metres <= ARMS_LENGTH_M)
