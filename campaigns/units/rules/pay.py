"""Monthly pay, in hundredths of a C-bill."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from pathlib import Path

from core.rounding import nearest
from core.rulebook.catalogue import Catalogue
from core.rulebook.tables import read_table

OVERHEAD = Fraction(5, 100)
OFFICER = Fraction(6, 5)
ANTI_MECH = Fraction(3, 2)


class Quality(StrEnum):
    GREEN = "green"
    REGULAR = "regular"
    VETERAN = "veteran"
    ELITE = "elite"

    @property
    def factor(self) -> Fraction:
        return Fraction({"green": "0.6", "regular": "1", "veteran": "1.6", "elite": "3.2"}[self])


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


@dataclass(frozen=True, slots=True)
class Role:
    key: str
    name: str
    pay: int
    technical: bool  # straight support refunds a share of these wages
    confirmed: bool


ROLES = Catalogue(
    "role",
    read_table(
        Path(__file__).parents[1] / "data" / "roles.csv",
        lambda row: Role(
            row["key"], row["name"], row.integer("pay") * 100, row.flag("technical"), row.flag("confirmed")
        ),
    ),
)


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
        return nearest(self.wages * OVERHEAD)

    @property
    def costs(self) -> int:
        return self.wages + self.overhead


def usual_salary(role: Role, quality: Quality, *, officer: bool = False, anti_mech: bool = False) -> int:
    return nearest(role.pay * quality.factor * (OFFICER if officer else 1) * (ANTI_MECH if anti_mech else 1))


def payroll(wages: Iterable[Wage]) -> Payroll:
    paid = [wage for wage in wages if wage.status.paid]
    technical = sum(wage.monthly for wage in paid if wage.role.technical)
    return Payroll(sum(wage.count for wage in paid), sum(wage.monthly for wage in paid), technical)
