"""What a contract is worth and when it pays, in hundredths of a C-bill."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from fractions import Fraction

from campaigns.contracts.rules.terms import Rights
from campaigns.units.rules.pay import OVERHEAD, Payroll
from core.dice.modifiers import Explained, Modifier, explained
from core.months import days_in_month
from core.rounding import nearest

LONGEST_MONTHS = 240
USUAL_MILESTONES = ("Arrival", "Halfway", "Completion")


class Plan(StrEnum):
    MONTHLY = "monthly"
    END = "end"
    MILESTONES = "milestones"

    @property
    def label(self) -> str:
        return {"monthly": "Monthly", "end": "At the end", "milestones": "By milestones"}[self]


@dataclass(frozen=True, slots=True)
class Fee:
    payroll: int
    multiplier: int
    months: int
    flat: int | None = None
    bonus_percent: int = 0

    @property
    def base(self) -> int:
        """A month's pay is rounded to the hundredth, so that every month pays the same."""
        return nearest(Fraction(self.payroll * self.multiplier, 100)) * self.months if self.flat is None else self.flat

    @property
    def bonus(self) -> int:
        return share(self.base, self.bonus_percent)

    @property
    def total(self) -> int:
        return self.base + self.bonus

    @property
    def monthly(self) -> int:
        return self.total // self.months


def share(amount: int, percent: int) -> int:
    return nearest(Fraction(amount * percent, 100))


def next_instalment(unpaid: int, left: int) -> int:
    """Rounded down, which leaves the odd hundredths to the last ones."""
    return unpaid // left


def instalments(unpaid: int, left: int) -> Iterator[int]:
    for remaining in range(left, 0, -1):
        amount = next_instalment(unpaid, remaining)
        unpaid -= amount
        yield amount


def earnings(rights: Rights, payroll: Payroll, days: int) -> tuple[int, int]:
    """What days under contract add to the two sums that `refunds` takes."""
    return payroll.wages * rights.overhead * days, payroll.technical * rights.straight * days


def refunds(overhead_earned: int, support_earned: int, month: date) -> dict[str, int]:
    """Each is wages times the employer's percentage, summed over that month's days under contract."""
    whole = 100 * days_in_month(month)
    return {
        "Overhead refund": nearest(Fraction(overhead_earned, whole) * OVERHEAD),
        "Straight support": nearest(Fraction(support_earned, whole)),
    }


def expected_profit(fee: Fee, rights: Rights, payroll: Payroll) -> Explained:
    """Over the whole term, with today's roster. Travel, repairs and salvage cannot be known beforehand."""
    months = fee.months
    return explained(
        Modifier("Pay", fee.total),
        Modifier("Wages", -payroll.wages * months),
        Modifier("Overhead", -payroll.overhead * months),
        Modifier("Overhead refunded", share(payroll.overhead, rights.overhead) * months),
        Modifier("Technicians' wages refunded", share(payroll.technical, rights.straight) * months),
    )
