from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from uuid import UUID

from django.db.models import Prefetch, Q, QuerySet

from campaigns.contracts.models import Contract, ContractClaim, Engagement
from campaigns.contracts.rules.book import Term
from campaigns.contracts.rules.clauses import Clause, clause, pay_sentence
from campaigns.contracts.rules.pay import Fee, Plan, expected_profit
from campaigns.contracts.rules.status import Status
from campaigns.contracts.rules.terms import Rights
from campaigns.units.rules.pay import Payroll
from campaigns.units.selectors import FULL_UNITS, Outfit, seen_units
from combat.encounters.models import Encounter
from combat.encounters.selectors import visible_encounters
from core.access.check import Viewer
from core.access.claims import Right
from core.dice.modifiers import Explained, Modifier, nonzero

CONTRACTS = Contract.objects.order_by("-number", "unit")
FULL_CONTRACTS = CONTRACTS.prefetch_related(Prefetch("unit", FULL_UNITS))
CLAIMS = ContractClaim.objects.select_related("contract__unit__leader", "contract__unit__campaign").order_by(
    "-number", "contract"
)


@dataclass(frozen=True)
class Deal:
    """A contract beside its unit's payroll today, with the figures that follow from the two."""

    contract: Contract
    payroll: Payroll

    @classmethod
    def of(cls, contract: Contract) -> "Deal":
        """For a row of `FULL_CONTRACTS`."""
        return cls(contract, Outfit(contract.unit).payroll)

    @property
    def status(self) -> Status:
        return Status(self.contract.status)

    @cached_property
    def multiplier(self) -> Explained:
        return _overridden(self.contract.job.multiplier, self.contract.agreed_multiplier)

    @cached_property
    def months(self) -> Explained:
        return _overridden(self.contract.job.months, self.contract.agreed_months)

    @property
    def fee(self) -> Fee:
        """An offer follows the roster, and signing freezes it."""
        fee = self.contract.fee
        return replace(fee, payroll=self.payroll.wages) if self.contract.is_offer else fee

    @property
    def pay_sentence(self) -> str:
        return pay_sentence(self.fee)

    @property
    def plan(self) -> Plan:
        return Plan(self.contract.payment)

    @property
    def circumstances(self) -> list[str]:
        contract = self.contract
        held = {
            "Covert": contract.covert,
            "Against Clans": contract.against_clans,
            "Border world": contract.border,
            "Planetary Assault to follow": contract.follow_on,
        }
        return [name for name, holds in held.items() if holds]

    @cached_property
    def rights(self) -> Rights:
        return self.contract.terms.rights

    @cached_property
    def clauses(self) -> dict[Term, Clause]:
        terms, job = self.contract.terms, self.contract.job
        return {term: clause(terms, job, term) for term in Term}

    @cached_property
    def profit(self) -> Explained:
        return expected_profit(self.fee, self.rights, self.payroll)


def _overridden(usual: Explained, agreed: int | None) -> Explained:
    change = 0 if agreed is None else agreed - usual.value
    return Explained((*usual.terms, *nonzero(Modifier("Agreed otherwise", change))))


def seen_contracts(viewer: Viewer, path: str = "") -> Q:
    """A filter for the contracts that the viewer may see, or with a `path` such as "contract__" for their parts."""
    shown = Q((f"{path}hidden", False)) | viewer.visible(campaign=f"{path}unit__campaign")
    return seen_units(viewer, f"{path}unit__") & shown & Q((f"{path}archived", False))


def deals_of(viewer: Viewer, outfits: Sequence[Outfit]) -> dict[UUID, list[Deal]]:
    """By unit, its offers and contracts, newest first, in one query."""
    by_id = {outfit.unit.pk: outfit for outfit in outfits}
    deals: dict[UUID, list[Deal]] = {pk: [] for pk in by_id}
    for contract in CONTRACTS.filter(seen_contracts(viewer), unit__in=by_id):
        outfit = by_id[contract.unit_id]
        contract.unit = outfit.unit
        deals[contract.unit_id].append(Deal(contract, outfit.payroll))
    return deals


def read_deal(viewer: Viewer, contract_id: UUID, need: Right = Right.VIEW) -> Deal:
    return Deal.of(viewer.fetch(FULL_CONTRACTS, contract_id, need))


def visible_encounters_of(viewer: Viewer, contract: Contract) -> QuerySet[Encounter]:
    return visible_encounters(viewer).filter(pk__in=contract.engagements.values("encounter"))


def unlinked_encounters(viewer: Viewer, campaign_id: UUID) -> QuerySet[Encounter]:
    linked = Engagement.objects.filter(encounter__campaign=campaign_id, contract__archived=False)
    return visible_encounters(viewer).filter(campaign=campaign_id).exclude(pk__in=linked.values("encounter"))


def contract_of(viewer: Viewer, encounter: Encounter) -> Contract | None:
    return CONTRACTS.filter(seen_contracts(viewer), engagements__encounter=encounter).first()


def others(contract: Contract, *statuses: Status) -> QuerySet[Contract]:
    """The same unit's other contracts."""
    return contract.unit.contracts.filter(status__in=statuses, archived=False).exclude(pk=contract.pk)
