"""What a world asks of those who fight on it. Its figures are in the core book, so these are reminders."""

from collections.abc import Iterator, Sequence

from combat.fighters.rules.fighter import Fighter
from combat.fighters.rules.hardiness import G_TOLERANCE, THICK_SKINNED, THIN_SKINNED
from core.advice import Advice, note
from core.places.rules import Conditions
from core.rulebook.house import HouseRules
from core.spelling import listing, number

MOST_NAMED = 6


def is_unprotected(fighter: Fighter, world: Conditions) -> bool:
    """Battle armor keeps its own count of its air."""
    return fighter.protection < world.needs and not (fighter.is_enclosed or fighter.health.condition.dead)


def air(world: Conditions, unprotected: Sequence[Fighter]) -> Iterator[Advice]:
    if world.needs:
        who = f" Unprotected: {roll_call(unprotected)}." if unprotected else ""
        yield note(world.air.capitalize(), world.hazard + who)


def gravity(world: Conditions | None, fighters: Sequence[Fighter], house: HouseRules) -> Iterator[Advice]:
    if world and world.has_unusual_gravity(house):
        text = f"At {world.gravity:.2f} G, movement, loads and falls differ (core pp. 237-238)."
        title = "High gravity" if world.gravity > 1 else "Low gravity"
        yield note(title, text + _having(G_TOLERANCE, "G-Tolerance halves the hindrance", fighters))


def climate(world: Conditions, fighters: Sequence[Fighter], house: HouseRules) -> Iterator[Advice]:
    if (degrees := world.temperature_c) is not None and ((hot := world.is_hot(house)) or world.is_cold(house)):
        text = f"{number(degrees)} °C at the equator, and 5 less for each 15° of latitude (core pp. 237-238)."
        text += _having(THICK_SKINNED, "Thick-Skinned halves the hindrance", fighters)
        yield note("Heat" if hot else "Cold", text + _having(THIN_SKINNED, "Thin-Skinned doubles it", fighters))


def roll_call(fighters: Sequence[Fighter]) -> str:
    names = [each.name for each in fighters]
    return listing(names if len(names) <= MOST_NAMED else [*names[:MOST_NAMED], f"{len(names) - MOST_NAMED} more"])


def _having(trait: str, effect: str, fighters: Sequence[Fighter]) -> str:
    found = [each for each in fighters if (each.nature.has(trait) if each.nature else trait in each.climate_traits)]
    return f" {effect} for {roll_call(found)}." if found else ""
