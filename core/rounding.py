"""Python's `round` takes halves to the even neighbour, which neither the books nor a ledger do."""

from fractions import Fraction


def nearest(value: Fraction) -> int:
    """Halves go away from zero."""
    whole = int(abs(value) + Fraction(1, 2))
    return whole if value >= 0 else -whole
