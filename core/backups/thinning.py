"""Which rolling backups to keep: many recent ones, and ever fewer further back."""

from collections.abc import Iterable
from datetime import datetime

LATEST = 4
# The last backup of so many hours, days, weeks and months. Only those that have one count, so a long break costs none.
PERIODS = {"%Y-%m-%d %H": 6, "%Y-%m-%d": 10, "%G-%V": 8, "%Y-%m": 12}


def surplus(moments: Iterable[datetime], now: datetime) -> set[datetime]:
    # Those from a clock that was set ahead are left alone, and must not crowd out the real latest.
    past = sorted(moment for moment in moments if moment <= now)
    kept = set(past[-LATEST:])
    for period, count in PERIODS.items():
        last_of_each = {moment.strftime(period): moment for moment in past}
        kept.update(list(last_of_each.values())[-count:])
    return set(past) - kept
