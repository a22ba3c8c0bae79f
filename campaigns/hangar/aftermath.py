"""What a battle has left of each side, and what can be done about it."""

from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.db.models import QuerySet

from campaigns.contracts.models import Contract
from campaigns.contracts.rules import claims
from campaigns.contracts.rules.status import OUTCOMES, Status
from campaigns.contracts.selectors import CONTRACTS, seen_contracts
from campaigns.hangar import selectors
from campaigns.hangar.models import Disposal, Sortie
from campaigns.hangar.rules import prices
from campaigns.hangar.rules.salvage import Spoils, spoils
from campaigns.hangar.selectors import Shown
from campaigns.hangar.stall import Stall
from campaigns.units.models import Unit
from combat.battles.models import Battle, Side
from combat.designs.rules.blueprint import Kind
from combat.machines import selectors as machines
from core.access.check import EVERYTHING, Viewer

BATTLES = Battle.objects.select_related("campaign")


@dataclass(frozen=True)
class Remains:
    shown: Shown
    disposal: Disposal | None
    contract: Contract | None  # the battle's

    @property
    def stall(self) -> Stall:
        return self.shown.stall

    @property
    def is_wreck(self) -> bool:
        return bool(self.stall.condition and self.stall.condition.destroyed)

    @property
    def is_open(self) -> bool:
        return not (self.disposal or self.stall.machine.archived)

    @property
    def can_be_salvaged(self) -> bool:
        """A machine that was given up whole counts too."""
        condition = self.stall.condition
        hardware = condition and condition.blueprint.kind is not Kind.INFANTRY
        return bool(self.is_open and hardware and not self.covering)

    @property
    def covering(self) -> Contract | None:
        return self.contract if self.contract and self.contract.unit == self.stall.unit else None

    @property
    def compensation(self) -> int:
        if self.covering is None:
            return 0
        return claims.quote(self.covering.terms.rights, claims.Cause.BATTLE_LOSS, self.stall.new_value).cash

    @property
    def spoils(self) -> Spoils:
        return spoils(self.stall.sale_price, self.contract.terms.rights if self.contract else None)

    @property
    def recovery_cost(self) -> int:
        condition = self.stall.condition
        return prices.recovery_cost(condition.blueprint, self.stall.house) if condition else 0


@dataclass(frozen=True)
class Force:
    side: Side
    remains: list[Remains]

    @cached_property
    def repairable(self) -> list[Remains]:
        """The viewer's own. A wreck is rebuilt from its own page, since it may not be worth it."""
        standing = (each for each in self.remains if each.is_open and not each.is_wreck)
        mine = (each for each in standing if each.shown.keeps and not each.stall.machine.keeper_id)
        return [each for each in mine if each.stall.work.items]

    @property
    def repair_cost(self) -> int:
        return sum(each.stall.work.cost for each in self.repairable)

    @property
    def repair_days(self) -> int:
        return max((prices.days_for(each.stall.work, each.stall.house) for each in self.repairable), default=0)


@dataclass(frozen=True)
class Aftermath:
    battle: Battle
    contract: Contract | None
    forces: list[Force]

    @property
    def remains(self) -> dict[UUID, Remains]:
        return {each.stall.machine.pk: each for force in self.forces for each in force.remains}

    @property
    def usual_unit(self) -> Unit | None:
        """Who would take the salvage."""
        fielded = (each.shown.holder for each in self.remains.values() if each.is_open)
        return self.contract.unit if self.contract else next((each for each in fielded if isinstance(each, Unit)), None)

    @property
    def home_side(self) -> Side | None:
        """The side of that unit, whose machines nobody would mean to salvage."""
        unit = self.usual_unit
        own = (
            force.side for force in self.forces for each in force.remains if each.is_open and each.stall.unit == unit
        )
        return next(own, None) if unit else None


def claimable(viewer: Viewer, campaign_id: UUID) -> QuerySet[Contract]:
    rows = CONTRACTS.filter(seen_contracts(viewer), unit__campaign=campaign_id, status__in=(Status.ACTIVE, *OUTCOMES))
    return rows.select_related("unit__leader")


def aftermath_of(viewer: Viewer, battle: Battle) -> Aftermath:
    sides = dict(battle.participants.values_list("machine", "side"))
    fates = {each.machine_id: each for each in Disposal.objects.filter(battle=battle)}
    sortie = Sortie.objects.filter(battle=battle).values("contract")
    contract = claimable(viewer, battle.campaign_id).filter(pk__in=sortie).first()
    known = EVERYTHING if battle.ended else machines.seen(viewer)  # what has fought has been seen
    rows = selectors.shown(viewer, selectors.STALLS.filter(known, pk__in=sides))
    remains = [Remains(each, fates.get(each.machine.pk), contract) for each in rows]
    forces = [
        Force(side, [each for each in remains if sides[each.stall.machine.pk] == side.pk])
        for side in battle.sides.filter(archived=False).order_by("number")
    ]
    return Aftermath(battle, contract, forces)
