import datetime
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaigns.contracts.models import Contract
from campaigns.contracts.rules import claims
from campaigns.contracts.rules.status import Status
from campaigns.hangar.models import Berth
from campaigns.hangar.rules import prices
from campaigns.hangar.stall import Stall
from campaigns.units.models import Unit
from characters.assets.models import Loan, Vehicle
from characters.assets.rules.loans import LoanState
from characters.identity import selectors as characters
from characters.identity.models import Character
from combat.battles.models import Battle
from combat.battles.selectors import visible_battles
from combat.cards.tallies import repair_warnings
from combat.machines import selectors as machines
from combat.machines.models import Machine
from combat.machines.rules.crew import Crew
from combat.machines.rules.work import Estimate
from core.access.check import Viewer
from core.access.claims import Right
from core.advice import Advice

BATTLES_SHOWN = 5

SEIZURES = Loan.objects.filter(vehicle=OuterRef("berth__vehicle"), state=LoanState.REPOSSESSED)
STALLS = (
    machines.MACHINES.select_related("berth__unit__leader", "berth__vehicle__character")
    .prefetch_related("work_orders__lines")
    .annotate(repossessed=Exists(SEIZURES))
)
KNOWN_CONTRACTS = Contract.objects.filter(archived=False, hidden=False, unit__archived=False).select_related("unit")


@dataclass(frozen=True, slots=True)
class Shown:
    """A stall with what one viewer may know of it and do with it."""

    stall: Stall
    crew: Crew
    keeps: bool  # may spend on it and part with it
    runs: bool  # may record what happens to it
    knows_design: bool
    holder: Unit | Character | None
    pilot: Character | None

    @property
    def machine(self) -> Machine:
        return self.stall.machine

    @property
    def reads_books(self) -> bool:
        return self.runs or self.stall.books.public


@dataclass(frozen=True, slots=True)
class Bill:
    """Some of a machine's work, as it would be ordered today."""

    work: Estimate
    days: int
    ready: datetime.date
    contract: Contract | None  # one that would refund a part

    @property
    def refund(self) -> int:
        if self.contract is None:
            return 0
        return claims.quote(self.contract.terms.rights, claims.Cause.TECHNICAL, self.work.cost).cash


def keeps(viewer: Viewer, stall: Stall) -> bool:
    return viewer.right(stall) >= Right.PLAY


def runs(viewer: Viewer, stall: Stall) -> bool:
    return keeps(viewer, stall) or viewer.right(stall.machine, archived=True) >= Right.PLAY


def shown(viewer: Viewer, rows: Iterable[Machine]) -> list[Shown]:
    stalls = [Stall(machine) for machine in rows]
    crews = machines.crews_of(stall.machine for stall in stalls)
    return [_shown(viewer, stall, crews[stall.machine.pk]) for stall in stalls]


def listed(viewer: Viewer, *, archived: bool = False) -> QuerySet[Machine]:
    """A deleted machine is listed only for those who kept it."""
    rows = STALLS.filter(machines.seen(viewer), archived=archived)
    kept = viewer.visible(owner="owner__owner") | viewer.visible(owner="berth__unit__leader__owner")
    return rows.filter(kept) if archived else rows


def of_character(viewer: Viewer, character: Character) -> QuerySet[Machine]:
    theirs = Q(owner=character) | Q(pilot=character) | Q(berth__vehicle__character=character)
    return listed(viewer).filter(theirs, campaign=character.campaign_id)


def battles_of(viewer: Viewer, machine: Machine) -> QuerySet[Battle]:
    return visible_battles(viewer).filter(participants__machine=machine)[:BATTLES_SHOWN]


def upkeep_of(unit: Unit) -> int:
    return upkeep_by_unit([unit])[unit.pk]


def upkeep_by_unit(units: Iterable[Unit]) -> Counter[UUID | None]:
    upkeep: Counter[UUID | None] = Counter()
    for machine in (
        STALLS.filter(berth__unit__in=units, archived=False).prefetch_related(None).prefetch_related("scars")
    ):
        upkeep[machine.berth.unit_id] += Stall(machine).upkeep.value
    return upkeep


def people(viewer: Viewer, campaign_id: UUID) -> QuerySet[Character]:
    return characters.visible(viewer).filter(campaign=campaign_id, extra=False)


def unlinked_vehicles(viewer: Viewer, campaign_id: UUID) -> QuerySet[Vehicle]:
    """Those on the viewer's sheets that could have a record, and have none."""
    rows = Vehicle.objects.filter(characters.playable_parts(viewer), character__campaign=campaign_id, archived=False)
    linked = Berth.objects.filter(vehicle__character__campaign=campaign_id).values("vehicle")
    fit = rows.filter(type__in=("battlemech", "industrialmech", "combat-vehicle"))
    return fit.exclude(pk__in=linked).select_related("character").order_by("search_name", "pk")


def running_contracts(unit: Unit | None, today: datetime.date) -> list[Contract]:
    begun = KNOWN_CONTRACTS.filter(status=Status.ACTIVE, unit=unit, starts__lte=today).order_by("number")
    return [each for each in begun if each.ends and today < each.ends] if unit else []


def supporter(unit: Unit | None, today: datetime.date) -> Contract | None:
    """The contract that is running and refunds the most of the unit's technical costs."""
    supporting = (each for each in running_contracts(unit, today) if each.terms.rights.straight)
    return max(supporting, key=lambda each: each.terms.rights.straight, default=None)


def repair_doubts(viewer: Viewer, stall: Stall) -> list[Advice]:
    """A machine is on the side of whoever keeps it and of whoever pilots it, or else on the GM's."""
    machine = stall.machine
    players = {stall.claim().owner_id, machine.player_id} - {None}
    return repair_warnings(viewer, machine.campaign_id, players or {None})


def bill_for(stall: Stall, work: Estimate, contract: Contract | None) -> Bill:
    days = prices.days_for(work, stall.house)
    return Bill(work, days, stall.ready_after(days, stall.machine.campaign.date), contract)


def _shown(viewer: Viewer, stall: Stall, crew: Crew) -> Shown:
    machine, holder, running = stall.machine, stall.unit or stall.machine.owner, runs(viewer, stall)
    if not machines.may_read_skills(viewer, machine):
        crew = Crew(crew.name, replace(crew.gunnery, terms=()), replace(crew.piloting, terms=()))
    pilot = characters.known(viewer, machine.pilot)
    return Shown(
        stall,
        replace(crew, name=pilot.name) if pilot else crew,
        keeps=keeps(viewer, stall),
        runs=running,
        knows_design=bool(machine.design and (running or not machine.design.secret)),
        holder=holder if holder and viewer.right(holder, archived=True) else None,
        pilot=pilot,
    )
