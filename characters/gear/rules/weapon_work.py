"""What modifications make of a weapon. Percentages are of the stock figures, so two of them add up."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from decimal import ROUND_CEILING, Decimal
from fractions import Fraction

from characters.gear.rules.book import Item, RangeBasis, Weapon
from characters.gear.rules.failures import HARMLESS, jam_step, tagged
from characters.gear.rules.modifications import Figure, Finish, Modification, Work
from core.dice.modifiers import Modifier, nonzero
from core.rounding import nearest

QUARTER, TENTH, HALF = Fraction(1, 4), Fraction(1, 10), Fraction(1, 2)
GRAM = Decimal("0.001")
RECOIL_OF_RATE = {Finish.CLEAN: 0, Finish.ROUGH: -1, Finish.FLAWED: -2}


def tradable(weapon: Weapon) -> tuple[Figure, ...]:
    """The figures that power is traded among. A blade's reach is no range."""
    has_range = bool(weapon.ranges) and not weapon.is_melee
    return (Figure.AP, Figure.BD, Figure.RANGE) if has_range else (Figure.AP, Figure.BD)


@dataclass
class _Tally:
    weapon: Weapon
    points: Counter[Figure | None] = field(default_factory=Counter)
    range: Fraction = Fraction(1)
    burst: Fraction = Fraction(1)
    shots: Fraction = Fraction(1)
    power: Fraction = Fraction(1)
    reloads: Fraction = Fraction(1)
    jam_steps: int = 0

    def add(self, done: Modification) -> None:
        flawed, rough = done.finish is Finish.FLAWED, done.finish is not Finish.CLEAN
        match done.work:
            case Work.POWER:
                self.points[done.raised] += 1
                self._lose(done.paid)
                if flawed:
                    spared = (each for each in tradable(self.weapon) if each not in (done.raised, done.paid))
                    self._lose(next(spared, done.paid))
                self.jam_steps += rough
            case Work.RANGE:
                self.range += TENTH if flawed else QUARTER
                self._lose(done.paid)
            case Work.PRECISION:
                self.points[done.raised] += 1
                self.points[Figure.BD] -= 1 + flawed
                self.jam_steps += rough
            case Work.RATE:
                self.burst += HALF
                self.range -= TENTH
                self.points[Figure.RECOIL] += RECOIL_OF_RATE[done.finish]
                self.jam_steps += 1
            case Work.CAPACITY:
                share = HALF if flawed else 1
                if done.raised is Figure.ECONOMY:
                    self.power -= QUARTER * share
                else:
                    self.shots += HALF * share
                    self.reloads += QUARTER
                self.jam_steps += rough

    def _lose(self, figure: Figure | None) -> None:
        if figure is Figure.RANGE:
            self.range -= QUARTER
        else:
            self.points[figure] -= 1


def modified(item: Item, weapon: Weapon, modifications: Sequence[Modification]) -> Item:
    tally = _Tally(weapon)
    for each in modifications:
        tally.add(each)
    points = tally.points
    ap, bd = weapon.damage.ap + points[Figure.AP], weapon.damage.bd + points[Figure.BD]
    harmless = min(ap, bd) < 0
    shots, burst = math.ceil(weapon.shots * tally.shots), math.floor(weapon.burst * tally.burst)
    changed = replace(
        weapon,
        damage=replace(weapon.damage, ap=max(0, ap), bd=0 if harmless else bd),
        ranges=tuple(_scaled(limit, tally.range, weapon.range_basis) for limit in weapon.ranges),
        shots=shots,
        power_per_shot=weapon.power_per_shot and max(1, math.floor(weapon.power_per_shot * tally.power)),
        burst=max(weapon.burst, min(burst, shots or burst)),
        recoil=min(0, weapon.recoil + points[Figure.RECOIL]),
        attack_modifier=weapon.attack_modifier + points[Figure.ATTACK],
        reload_cost=weapon.reload_cost and nearest(weapon.reload_cost * tally.reloads),
        reload_mass=_times(weapon.reload_mass, tally.reloads).quantize(GRAM, ROUND_CEILING),
    )
    item = replace(item, weapon=changed, terms=(*item.terms, *nonzero(Modifier("Precision", points[Figure.ATTACK]))))
    for _ in range(tally.jam_steps):
        item = jam_step(item)
    return tagged(item, HARMLESS) if harmless else item


def _scaled(limit: Decimal, factor: Fraction, basis: RangeBasis) -> Decimal:
    """A thrown weapon's ranges are multiples of its thrower's scores, and are rounded only then."""
    return Decimal(nearest(Fraction(limit) * factor)) if basis is RangeBasis.METRES else _times(limit, factor)


def _times(value: Decimal, factor: Fraction) -> Decimal:
    return value * factor.numerator / factor.denominator
