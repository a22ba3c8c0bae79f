"""The XP log: every award and spend in order, with the totals after each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime

TREND_ROWS = 60
TREND_WIDTH, TREND_HEIGHT = 300, 90


@dataclass(frozen=True, slots=True)
class Event:
    at: datetime
    date: date | None
    kind: str
    text: str
    earned: int = 0
    spent: int = 0
    at_creation: bool = False

    @property
    def xp(self) -> int:
        return self.earned - self.spent


@dataclass(frozen=True, slots=True)
class LogRow:
    event: Event
    earned: int
    spent: int

    @property
    def unspent(self) -> int:
        return self.earned - self.spent


@dataclass(frozen=True, slots=True)
class Trend:
    """Two lines as SVG points, between `low` and `high` XP."""

    earned: str
    spent: str
    low: int
    high: int


def running(events: Iterable[Event], *, has_budget: bool = True) -> list[LogRow]:
    """Oldest first. Someone with no budget has earned whatever they hold."""
    rows, earned, spent = [], 0, 0
    for event in sorted(events, key=lambda event: event.at):
        earned, spent = earned + event.earned, spent + event.spent
        rows.append(LogRow(event, earned if has_budget else spent, spent))
    return rows


def trend(rows: Sequence[LogRow]) -> Trend | None:
    """From the end of creation, whose thousands would flatten all that follows."""
    start = max((place for place, row in enumerate(rows) if row.event.at_creation), default=0)
    shown = rows[start:][-TREND_ROWS:]
    totals = [xp for row in shown for xp in (row.earned, row.spent)]
    if len(shown) < 3 or min(totals) == max(totals):
        return None
    low, high = min(totals), max(totals)

    def points(values: Iterable[int]) -> str:
        return " ".join(
            f"{TREND_WIDTH * place // (len(shown) - 1)},{TREND_HEIGHT * (high - xp) // (high - low)}"
            for place, xp in enumerate(values)
        )

    return Trend(points(row.earned for row in shown), points(row.spent for row in shown), low, high)
