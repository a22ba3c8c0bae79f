"""How long a unit's money lasts, in hundredths of a C-bill and in paydays."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from core.months import months_between

SHORT_MONTHS = 3


@dataclass(frozen=True, slots=True)
class Receipt:
    """Money that a running contract will bring."""

    date: date
    label: str
    amount: int


def months_of_cash(balance: int, costs: int, today: date, receipts: Iterable[Receipt] = ()) -> int | None:
    """How many paydays in a row can be met in full, or None if they cost nothing. Money that comes late is no help."""
    if not costs:
        return None
    in_time_for: Counter[int] = Counter()
    for receipt in receipts:
        in_time_for[max(0, months_between(today, receipt.date - timedelta(days=1)))] += receipt.amount
    months = max(in_time_for, default=-1) + 1
    for met in range(months):
        balance += in_time_for[met] - costs
        if balance < 0:
            return met
    return months + max(0, balance // costs)
