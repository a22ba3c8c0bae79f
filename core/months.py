"""Counting in months of the campaign's calendar."""

import calendar
from datetime import date


def months_after(start: date, months: int) -> date:
    """The same day of a later month, or that month's last day if it is too short."""
    year, month = divmod(start.year * 12 + start.month - 1 + months, 12)
    first = date(year, month + 1, 1)
    return first.replace(day=min(start.day, days_in_month(first)))


def months_between(start: date, day: date) -> int:
    """How many times the calendar has turned to a new month."""
    return (day.year - start.year) * 12 + day.month - start.month


def first_of_next_month(day: date) -> date:
    return months_after(day.replace(day=1), 1)


def days_in_month(day: date) -> int:
    return calendar.monthrange(day.year, day.month)[1]
