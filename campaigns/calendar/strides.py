"""The usual lengths of a step. Pages send the date that one leads to, so that two GMs who press at once pay once."""

from datetime import date, timedelta

from core.months import first_of_next_month, months_after


def strides(today: date) -> dict[str, date]:
    found = {
        "day": today + timedelta(days=1),
        "week": today + timedelta(weeks=1),
        "month": months_after(today, 1),
        "quarter": months_after(today, 3),
        "year": months_after(today, 12),
    }
    return found if today.day == 1 else found | {"payday": first_of_next_month(today)}
