"""Tactical armor: a pool of points, as a vehicle has, that a blow meets before it meets anybody."""

from dataclasses import dataclass
from fractions import Fraction

from characters.gear.rules.book import ARMORED_TYPES, Damage, DamageType
from characters.health.rules.house import ROUNDINGS, TACTICAL_ROUNDING
from core.dice.modifiers import Modifier, Modifiers, nonzero
from core.rulebook.house import HouseRules

METRES_PER_MP, METRES_PER_HEX = 15, 30  # in a turn of five seconds, and of a weapon's range


@dataclass(frozen=True, slots=True)
class TacticalArmor:
    """Whoever puts one on a `Body` stores each `Impact.dent`, in their `after_hit`."""

    name: str
    points: int  # those that are left
    bar: tuple[int, ...]  # against each of ARMORED_TYPES

    def bar_against(self, kind: DamageType) -> int:
        """Special damage, which has no rating, meets the lowest."""
        return max(1, self.bar[ARMORED_TYPES.index(kind)] if kind in ARMORED_TYPES else min(self.bar))


@dataclass(frozen=True, slots=True)
class Dent:
    armor: TacticalArmor  # as the blow found it
    points: int
    through: int  # the damage that passed its BAR
    terms: Modifiers  # what it took off the damage

    @property
    def left(self) -> int:
        return self.armor.points - self.points


def dent(armor: TacticalArmor, damage: Damage, amount: int, house: HouseRules) -> Dent:
    """BAR above AP comes off the damage, and each BAR of the rest costs a point. What outlasts the pool goes on."""
    bar = armor.bar_against(damage.type)
    turned = min(amount, max(0, bar - damage.ap))
    rest = amount - turned
    due = 0 if damage.subduing else ROUNDINGS[house[TACTICAL_ROUNDING]](Fraction(rest, bar))
    points = min(due, armor.points)
    absorbed = min(rest, points * bar) if points == armor.points else rest
    terms = nonzero(
        Modifier(f"{armor.name}, BAR {bar} against AP {damage.ap}", -turned),
        Modifier(f"Tactical armor, at {bar} damage a point", -absorbed),
    )
    return Dent(armor, points, rest, terms)
