"""Area and splash: how far they reach, how they weaken, and where a miss lands."""

from dataclasses import replace
from decimal import Decimal
from math import floor

from characters.gear.rules.book import Damage
from characters.health.rules.blows import Blow
from characters.health.rules.vitality import Condition
from combat.fighters.rules.fighter import Arm, Fighter
from combat.fighters.rules.stance import Spot, Stance
from combat.ranged.rules.house import SPLASH_REACH
from core.rulebook.house import HouseRules

HALF, SINE_60 = Decimal("0.5"), Decimal("0.866")
# By the face of a die: up the sketch, then clockwise.
DIRECTIONS = ((0, -1), (SINE_60, -HALF), (SINE_60, HALF), (0, 1), (-SINE_60, HALF), (-SINE_60, -HALF))


def is_area(damage: Damage) -> bool:
    return "A" in damage.flags


def reach(damage: Damage, house: HouseRules) -> int:
    """The last whole metre at which it does harm."""
    return damage.bd - 1 if is_area(damage) else min(damage.bd - 1, house[SPLASH_REACH])


def reaches(damage: Damage, metres: Decimal, house: HouseRules) -> bool:
    return floor(metres) <= reach(damage, house)


def catches(arm: Arm, metres: Decimal, house: HouseRules) -> bool:
    """Paint that does no harm still has its reach."""
    radius = arm.specials.paint_radius_m
    return metres <= radius if radius else reaches(arm.damage, metres, house)


def weakened(damage: Damage, metres: Decimal) -> Blow:
    """AP and damage each fall by 1 for every whole metre."""
    lost = floor(metres)
    return Blow(replace(damage, ap=max(0, damage.ap - lost), bd=max(0, damage.bd - lost)))


def scattered(mark: Spot, metres: int, face: int) -> Spot:
    across, down = (floor(share * metres + HALF) for share in DIRECTIONS[face - 1])
    return Spot(mark.x + across, mark.y + down)


def ground(attacker: Fighter, spot: Spot | None) -> Fighter:
    """A place as a target: it has no size, state, movement or cover."""
    body = replace(attacker.body, health=replace(attacker.health, condition=Condition()))
    return replace(attacker, id=None, name="the ground", body=body, size=0, stance=Stance(spot=spot))
