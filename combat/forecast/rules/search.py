"""The search for the most enemies that stay within a risk. It takes it that more enemies are never safer."""

from collections.abc import Mapping

Tried = Mapping[int, bool]  # whether each number of enemies stayed within the risk


def most_within(tried: Tried) -> int:
    """0 if none did."""
    return max((count for count, within in tried.items() if within), default=0)


def next_to_try(tried: Tried, *, start: int, most: int) -> int | None:
    """Doubles until there are too many, and then halves the gap. None once the answer is known."""
    if not tried:
        return min(start, most)
    enough, too_many = most_within(tried), [count for count, within in tried.items() if not within]
    count = (enough + min(too_many)) // 2 if too_many else min(2 * enough, most)
    return count if count > enough else None
