from fractions import Fraction
from math import ceil, floor

from characters.gear.rules.book import Damage, DamageType
from characters.health.rules.blows import Blow

HARD, SOFT, PENETRATION = Fraction(1, 5), Fraction(1, 10), Fraction(1, 10)


def fall(metres: int, *, soft_ground: bool = False) -> Blow:
    """Damage rounds up, and AP to the nearest."""
    ap, bd = floor(metres * PENETRATION + Fraction(1, 2)), ceil(metres * (SOFT if soft_ground else HARD))
    return Blow(Damage(ap, DamageType.MELEE, bd))
