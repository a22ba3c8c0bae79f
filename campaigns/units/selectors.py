from dataclasses import dataclass
from datetime import date
from functools import cached_property
from uuid import UUID

from django.db.models import Prefetch, Q, QuerySet

from campaigns.units.models import Personnel, Unit
from campaigns.units.rules import force, pay, reputation
from campaigns.units.rules.pay import ROLES, Payroll, Quality, Rate, Status, Wage
from core.access.check import Viewer
from core.access.claims import Right
from core.ledger import services as ledger

UNITS = Unit.objects.select_related("campaign", "leader").order_by("search_name", "pk")
PERSONNEL = Personnel.objects.select_related("character__vitals").order_by("search_name")
ROWS = PERSONNEL.select_related("unit__campaign", "unit__leader")
FULL_UNITS = UNITS.annotate(balance=ledger.balance_of("account")).prefetch_related(
    Prefetch("personnel", PERSONNEL.filter(archived=False)), "reputation_lines"
)


@dataclass(frozen=True, slots=True)
class RoleTotal:
    role: pay.Role
    total: Payroll


@dataclass(frozen=True)
class Outfit:
    """A row of `FULL_UNITS`, with the figures that follow from it."""

    unit: Unit

    @property
    def balance(self) -> int:
        return int(vars(self.unit)["balance"])

    @cached_property
    def wages(self) -> dict[Personnel, Wage]:
        return {row: wage_of(row) for row in self.unit.personnel.all()}

    @cached_property
    def payroll(self) -> Payroll:
        return pay.payroll(self.wages.values())

    @property
    def by_role(self) -> list[RoleTotal]:
        wages = self.wages.values()
        totals = (RoleTotal(role, pay.payroll(wage for wage in wages if wage.role is role)) for role in ROLES)
        return [each for each in totals if each.total.heads]

    @cached_property
    def suggested_size(self) -> force.Size | None:
        return force.size_of(self.wages.values())

    @cached_property
    def reputation_xp(self) -> int:
        return sum(line.xp for line in self.unit.reputation_lines.all())

    @property
    def reputation(self) -> int:
        return reputation.level_of(self.reputation_xp)

    @property
    def xp_to_next(self) -> int | None:
        return reputation.xp_to_next(self.reputation_xp)

    @property
    def standing(self) -> str:
        return reputation.standing_of(self.reputation)


def seen_units(viewer: Viewer, path: str = "") -> Q:
    """A filter for the units that the viewer may see, or with a `path` such as "unit__" for their parts."""
    seen = viewer.visible(
        campaign=f"{path}campaign", owner=f"{path}leader__owner", public=Q((f"{path}open_books", True))
    )
    return seen & Q((f"{path}archived", False))


def visible(viewer: Viewer, rows: QuerySet[Unit] = UNITS) -> QuerySet[Unit]:
    return rows.filter(seen_units(viewer))


def archived(viewer: Viewer) -> QuerySet[Unit]:
    """Only GMs see what was deleted."""
    return FULL_UNITS.filter(viewer.visible(), archived=True)


def read_outfit(viewer: Viewer, unit_id: UUID, need: Right = Right.VIEW) -> Outfit:
    return Outfit(viewer.fetch(FULL_UNITS, unit_id, need))


def rate_of(row: Personnel) -> Rate:
    house = row.unit.campaign.house
    return pay.usual_rate(house, ROLES[row.role], Quality(row.quality), officer=row.officer, anti_mech=row.anti_mech)


def status_of(row: Personnel) -> Status:
    """A character's wounds and death need no entry on the roster."""
    listed, character = Status(row.status), row.character
    if character is None:
        return listed
    vitals = character.vitals
    return pay.with_sheet(listed, dead=vitals.dead, hurt=vitals.damage > 0, archived=character.archived)


def wage_of(row: Personnel) -> Wage:
    """For a row of `ROWS`, or of an outfit."""
    salary = rate_of(row).salary if row.agreed_salary is None else row.agreed_salary
    return Wage(ROLES[row.role], row.count, salary, status_of(row))


def loss_date(row: Personnel, today: date) -> date | None:
    """A sheet keeps no date of death. But each step of the calendar notes it on the roster, so a new one is today's."""
    if not status_of(row).lost:
        return None
    return row.lost_on or (today if Status(row.status).paid else None)


def losses_between(unit: Unit, start: date, end: date) -> int:
    """How many died or went missing from one day to another, both included, even if they were since struck off."""
    fallen = Q(lost_on__isnull=False) | Q(character__vitals__dead=True, archived=False)
    rows = PERSONNEL.filter(fallen, unit=unit)
    return sum(row.count for row in rows if (day := loss_date(row, unit.campaign.date)) and start <= day <= end)
