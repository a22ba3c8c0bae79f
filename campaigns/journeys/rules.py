"""How long a journey takes, and what it costs."""

from enum import StrEnum
from fractions import Fraction

from campaigns.journeys.house import JUMP_FARE, LOCAL_DAYS, LOCAL_FARE, RECHARGE_BETWEEN
from campaigns.worlds.rules.book import Star
from core.dice.modifiers import Explained, Modifier, explained
from core.rounding import nearest
from core.rulebook.house import HouseRules

HOURS_A_DAY = 24


class Until(StrEnum):
    """How far the calendar goes on setting out."""

    ARRIVAL = "arrival"
    DECISION = "decision"  # the first that arises on the way, or else the arrival
    DEPARTURE = "departure"


def legs(start: Star, end: Star, jumps: int, house: HouseRules) -> Explained:
    """In hundredths of a day, and adding up to whole days. The drive is charged before each jump, where it then is."""
    if not jumps:
        return explained(Modifier("Within the system (house value)", 100 * house[LOCAL_DAYS]))
    hours, between = house[RECHARGE_BETWEEN], jumps - 1
    found = explained(
        Modifier(f"Out to the jump point of the {start.name} star", int(100 * start.transit_days)),
        Modifier(f"Recharge there, {start.recharge_hours} hours", _days(start.recharge_hours)),
        Modifier(f"Recharges on the way, {between} × {hours} hours (house value)", _days(between * hours)),
        Modifier(f"In from the jump point of the {end.name} star", int(100 * end.transit_days)),
    )
    return explained(*found.terms, Modifier("Rounded up to whole days", -found.value % 100))


def fare(heads: int, jumps: int, house: HouseRules) -> Explained:
    """In hundredths of a C-bill."""
    rate = house[JUMP_FARE] if jumps else house[LOCAL_FARE]
    label = f"{heads:,} aboard × {f'{count_of(jumps)} × ' if jumps else ''}{rate:,} (house value)"
    return explained(Modifier(label, 100 * heads * rate * max(1, jumps)))


def shares(amount: int, payers: int) -> list[int]:
    """As even as hundredths allow."""
    each, left = divmod(amount, payers)
    return [each + (number < left) for number in range(payers)]


def count_of(jumps: int) -> str:
    return f"{jumps:,} jump{'s' * (jumps != 1)}" if jumps else "no jump"


def _days(hours: int) -> int:
    return nearest(Fraction(100 * hours, HOURS_A_DAY))
