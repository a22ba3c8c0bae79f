"""Dividing profits among a roster, in hundredths of a C-bill."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum


class Method(StrEnum):
    EQUAL = "equal"
    PAY = "pay"
    TYPED = "typed"


@dataclass(frozen=True, slots=True)
class Stake:
    """One row of the roster: so many people, each with a share of this weight."""

    heads: int
    weight: int


def divide(pot: int, stakes: Sequence[Stake]) -> list[int]:
    """What one person of each row gets. Rounded down, so that equal shares are paid alike and the pot is enough."""
    whole = sum(stake.heads * stake.weight for stake in stakes)
    return [pot * stake.weight // whole if whole else 0 for stake in stakes]
