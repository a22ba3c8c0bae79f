"""Counting in months of the campaign's calendar."""

import calendar
from datetime import date


def months_after(start: date, months: int) -> date:
    """The same day of a later month, or that month's last day if it is too short."""
    year, month = divmod(start.year * 12 + start.month - 1 + months, 12)
    return date(year, month + 1, min(start.day, calendar.monthrange(year, month + 1)[1]))


def months_between(start: date, day: date) -> int:
    """How many times the calendar has turned to a new month."""
    return (day.year - start.year) * 12 + day.month - start.month
