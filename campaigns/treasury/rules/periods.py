"""The days on which a chart of the balance looks at it."""

from datetime import date, timedelta

from core.months import months_after, months_between

MOST_STEPS = 24
DAY_STEPS = (1, 2, 7, 14)


def sample_days(first: date, last: date) -> list[date]:
    """Counted back from the last. Whole months over a long time, or paydays would fall unevenly between them."""
    days = (last - first).days
    if step := next((step for step in DAY_STEPS if days <= step * MOST_STEPS), 0):
        later = [last - timedelta(days=back) for back in range(0, days, step)]
    else:
        months = months_between(first, last) + 1
        later = [months_after(last, -back) for back in range(0, months, -(-months // MOST_STEPS))]
    return sorted({min(first, last), *(day for day in later if day > first)})
