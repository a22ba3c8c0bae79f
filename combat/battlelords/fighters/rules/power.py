"""Power Points."""

from collections.abc import Iterator
from datetime import date

from combat.battlelords.fighters.rules.fighter import Fighter, Matrix
from combat.battlelords.fighters.rules.rolls import out_of_action
from core.advice import Advice, breach

CALENDAR_HOURS = 24
GALACTIC_HOURS = 30
HIGHEST_BRACKET = 9


def galactic_day(day: date) -> int:
    """The 30-hour day in which a date of the calendar begins, so that five dates hold four of them."""
    return day.toordinal() * CALENDAR_HOURS // GALACTIC_HOURS


def still_spent(spent: int, spent_on: date | None, today: date) -> int:
    return 0 if spent_on and galactic_day(spent_on) != galactic_day(today) else spent


def cost(fighter: Fighter, matrix: Matrix, boost: int = 0) -> int:
    """Reaching above one's own bracket doubles all of it."""
    return (matrix.cost + boost) * (2 if matrix.bracket > fighter.energy_bracket else 1)


def objections(fighter: Fighter, matrix: Matrix, boost: int = 0) -> Iterator[Advice]:
    yield from out_of_action(fighter)
    if not fighter.energy_bracket:
        yield breach("Matrices", f"{fighter.name} has no energy bracket.")
    elif matrix.bracket > fighter.energy_bracket + 1:
        yield breach("Matrices", f"{matrix.name} is more than one bracket above {fighter.name}’s.")
    if (needed := cost(fighter, matrix, boost)) > fighter.power_points_left:
        yield breach(
            "Power Points", f"{matrix.name} takes {needed}, and {fighter.name} has {fighter.power_points_left}."
        )
