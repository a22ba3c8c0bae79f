from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.db.models import Prefetch, Q, QuerySet

from campaigns.units.models import Personnel, Unit
from campaigns.units.rules import pay
from campaigns.units.rules.pay import ROLES, Payroll, Quality, Status, Wage
from campaigns.units.rules.reputation import level_of
from core.access.check import Viewer
from core.access.claims import Right
from core.ledger import services as ledger

UNITS = Unit.objects.select_related("campaign", "leader").order_by("search_name")
PERSONNEL = Personnel.objects.select_related("character__vitals").order_by("search_name")
FULL_UNITS = UNITS.annotate(balance=ledger.balance_of("account")).prefetch_related(
    Prefetch("personnel", PERSONNEL.filter(archived=False)), "reputation_lines"
)


@dataclass(frozen=True)
class Outfit:
    """A row of `FULL_UNITS`, with the figures that follow from it."""

    unit: Unit

    @property
    def balance(self) -> int:
        return int(vars(self.unit)["balance"])

    @cached_property
    def payroll(self) -> Payroll:
        return pay.payroll(map(wage_of, self.unit.personnel.all()))

    @cached_property
    def reputation_xp(self) -> int:
        return sum(line.xp for line in self.unit.reputation_lines.all())

    @property
    def reputation(self) -> int:
        return level_of(self.reputation_xp)


def seen_units(viewer: Viewer, path: str = "") -> Q:
    """A filter for the units that the viewer may see, or with a `path` such as "unit__" for their parts."""
    seen = viewer.visible(
        campaign=f"{path}campaign", owner=f"{path}leader__owner", public=Q((f"{path}open_books", True))
    )
    return seen & Q((f"{path}archived", False))


def visible(viewer: Viewer, rows: QuerySet[Unit] = UNITS) -> QuerySet[Unit]:
    return rows.filter(seen_units(viewer))


def read_outfit(viewer: Viewer, unit_id: UUID, need: Right = Right.VIEW) -> Outfit:
    return Outfit(viewer.fetch(FULL_UNITS, unit_id, need))


def wage_of(row: Personnel) -> Wage:
    """For a row of `PERSONNEL`. A character's death needs no entry on the roster."""
    role = ROLES[row.role]
    usual = pay.usual_salary(role, Quality(row.quality), officer=row.officer, anti_mech=row.anti_mech)
    status = Status.DEAD if row.character and row.character.vitals.dead else Status(row.status)
    return Wage(role, row.count, usual if row.agreed_salary is None else row.agreed_salary, status)
