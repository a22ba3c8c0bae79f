"""Unit Reputation, a trait that a unit earns in XP."""

XP_PER_LEVEL = 100
LOWEST, HIGHEST = -5, 10


def level_of(xp: int) -> int:
    """A level starts only when its full cost is reached, on either side of zero."""
    whole = abs(xp) // XP_PER_LEVEL
    return min(whole, HIGHEST) if xp >= 0 else max(-whole, LOWEST)
