"""What becomes of the rounds or uses in an item when the table changes how many it holds."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Contents:
    loaded: int
    spare: int


def refitted(held: Contents, was: int, now: int, *, weapon: bool) -> Contents:
    """Between two capacities. What had nothing to count comes full, as if it had been bought so."""
    if not (was and now):
        return Contents(now, held.spare)
    if not weapon:
        return Contents(max(0, now - max(0, was - held.loaded)), held.spare)
    return Contents(min(held.loaded, now), held.spare + max(0, held.loaded - now))
