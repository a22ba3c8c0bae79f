"""A character who changes calendars keeps their age, and the dates that rules count from move by the same years."""

import datetime

from characters.assets.models import Loan, Purchase, Repayment
from characters.identity.models import Character, CharacterPart
from characters.standing.models import Station
from core.journal.change import Change
from core.months import months_after

# Left where they were, a loan would be decades overdue, or never fall due.
RUNNING_DATES: dict[type[Loan | Repayment | Purchase | Station], tuple[str, ...]] = {
    Loan: ("date", "repossessed_on"),
    Repayment: ("date",),
    Purchase: ("date",),
    Station: ("years_counted_on",),
}


def moved_dates(row: CharacterPart, columns: tuple[str, ...], years: int) -> dict[str, datetime.date]:
    return {column: months_after(day, 12 * years) for column in columns if (day := getattr(row, column))}


def move_running_dates(change: Change, character: Character, years: int) -> None:
    for model, columns in RUNNING_DATES.items():
        change.update_all((row, moved_dates(row, columns, years)) for row in model.objects.filter(character=character))
