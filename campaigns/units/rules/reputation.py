"""Unit Reputation, a trait that a unit earns in XP."""

from core.dice.modifiers import Modifier

XP_PER_LEVEL = 100
LOWEST, HIGHEST = -5, 10
WANTED_FROM = -3
SKILLS = ("Negotiation", "Protocol", "Streetwise")


def level_of(xp: int) -> int:
    """A level starts only when its full cost is reached, on either side of zero."""
    whole = abs(xp) // XP_PER_LEVEL
    return min(whole, HIGHEST) if xp >= 0 else max(-whole, LOWEST)


def xp_to_next(xp: int) -> int | None:
    """What it takes to rise a level. A level below zero ends with the first XP above its cost."""
    level = level_of(xp)
    if level == HIGHEST:
        return None
    return (level * XP_PER_LEVEL + 1 if level < 0 else (level + 1) * XP_PER_LEVEL) - xp


def standing_of(level: int) -> str:
    if level > 0:
        return ""
    return "Wanted" if level <= WANTED_FROM else "Rogue" if level else "Unrated"


def term(level: int) -> Modifier:
    """For a check of one of `SKILLS` that is made for the unit."""
    return Modifier("Unit Reputation", level)
