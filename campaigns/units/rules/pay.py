"""Monthly pay, in hundredths of a C-bill."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from math import prod

from campaigns.units.rules.house import ANTI_MECH_PAY, BASE_PAY, OFFICER_PAY, QUALITY_PAY
from campaigns.units.rules.roles import ROLES as ROLES
from campaigns.units.rules.roles import Role as Role
from core.months import days_in_month
from core.rounding import nearest
from core.rulebook.house import HouseRules

OVERHEAD = Fraction(5, 100)
MOST_ROWS = 5000
LARGEST_GROUP = 100_000


class Quality(StrEnum):
    GREEN = "green"
    REGULAR = "regular"
    VETERAN = "veteran"
    ELITE = "elite"


class Status(StrEnum):
    ACTIVE = "active"
    WOUNDED = "wounded"
    ON_LEAVE = "on leave"
    MISSING = "missing"
    DEAD = "dead"
    LEFT = "left"

    @property
    def paid(self) -> bool:
        return self in (Status.ACTIVE, Status.WOUNDED, Status.ON_LEAVE)

    @property
    def lost(self) -> bool:
        return self in (Status.MISSING, Status.DEAD)


@dataclass(frozen=True, slots=True)
class Factor:
    label: str
    percent: int

    @property
    def value(self) -> Decimal:
        return Decimal(self.percent) / 100


@dataclass(frozen=True, slots=True)
class Rate:
    """What one person usually gets, and why."""

    base: int
    factors: tuple[Factor, ...]

    @property
    def salary(self) -> int:
        if not self.factors:
            return self.base
        return nearest(Fraction(self.base * prod(each.percent for each in self.factors), 100 ** len(self.factors)))


@dataclass(frozen=True, slots=True)
class Wage:
    """One row of a roster, as the paymaster sees it."""

    role: Role
    count: int
    salary: int  # of one person
    status: Status

    @property
    def monthly(self) -> int:
        return self.salary * self.count if self.status.paid else 0


@dataclass(frozen=True, slots=True)
class Payroll:
    heads: int
    wages: int
    technical: int  # the part of the wages that goes to technicians

    @property
    def overhead(self) -> int:
        return overhead_on(self.wages)

    @property
    def costs(self) -> int:
        return self.wages + self.overhead


def usual_rate(
    house: HouseRules, role: Role, quality: Quality, *, officer: bool = False, anti_mech: bool = False
) -> Rate:
    settings = {
        quality.capitalize(): QUALITY_PAY.get(quality),
        "Officer": OFFICER_PAY if officer else None,
        "Anti-'Mech": ANTI_MECH_PAY if anti_mech else None,
    }
    base = role.pay if role.confirmed else house[BASE_PAY[role.key]] * 100
    return Rate(base, tuple(Factor(label, house[setting]) for label, setting in settings.items() if setting))


def payroll(wages: Iterable[Wage]) -> Payroll:
    paid = [wage for wage in wages if wage.status.paid]
    technical = sum(wage.monthly for wage in paid if wage.role.technical)
    return Payroll(sum(wage.count for wage in paid), sum(wage.monthly for wage in paid), technical)


def overhead_on(wages: int) -> int:
    return nearest(wages * OVERHEAD)


def due(earned: int, month: date) -> int:
    """`earned` is monthly pay times the days served in the month, so a whole month pays exactly the salary."""
    return nearest(Fraction(earned, days_in_month(month)))


def with_sheet(listed: Status, *, dead: bool, hurt: bool, archived: bool) -> Status:
    """A character's status: the roster's word, unless their own record says more."""
    if not listed.paid:
        return Status.DEAD if dead and listed is Status.MISSING else listed
    if dead:
        return Status.DEAD
    if archived:
        return Status.LEFT
    return Status.WOUNDED if hurt and listed is Status.ACTIVE else listed
