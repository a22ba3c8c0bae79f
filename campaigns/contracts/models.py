from dataclasses import replace
from datetime import date
from uuid import UUID

from django.db import models

from campaigns.contracts.rules.book import EMPLOYERS, MISSIONS
from campaigns.contracts.rules.claims import Cause, Quote, Standing
from campaigns.contracts.rules.ending import whole_xp
from campaigns.contracts.rules.job import Job
from campaigns.contracts.rules.pay import Fee, Plan
from campaigns.contracts.rules.status import OUTCOMES, Status
from campaigns.contracts.rules.terms import Support, Terms
from campaigns.units.models import Unit, UnitPart
from campaigns.units.rules.force import Size
from characters.identity.models import KEY_LENGTH
from combat.encounters.models import Encounter
from core import limits
from core.access.claims import Claim
from core.dice.modifiers import Explained, Modifier
from core.months import months_after
from core.places.models import Placed
from core.records import NamedRecord, Record, Subject, choices


class Contract(NamedRecord, UnitPart, Placed):
    """An offer to a unit, and then the job that it becomes."""

    unit = models.ForeignKey(Unit, models.PROTECT, related_name="contracts")
    number = models.PositiveIntegerField()
    status = models.CharField(max_length=20, choices=choices(Status), default=Status.OFFERED.value)
    hidden = models.BooleanField(default=False, help_text="An offer that the players have not heard of yet.")
    offered = models.DateField()
    expires = models.DateField(null=True, help_text="The first day on which the offer is gone.")

    mission = models.CharField(max_length=KEY_LENGTH)
    employer = models.CharField(max_length=KEY_LENGTH)
    employer_name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    employer_roll = models.PositiveSmallIntegerField(null=True, help_text="The 1D6 of an employer whose terms vary.")
    covert = models.BooleanField(default=False)
    against_clans = models.BooleanField(default=False)
    border = models.BooleanField(default=False)
    follow_on = models.BooleanField(default=False, help_text="A Planetary Assault is offered after it.")
    # The unit as the employer saw it when making the offer.
    reputation = models.SmallIntegerField()
    size = models.CharField(max_length=10, choices=choices(Size))
    offered_payroll = models.BigIntegerField()

    support_kind = models.CharField(max_length=20, choices=choices(Support))
    rows = models.JSONField(default=dict)
    rolls = models.JSONField(default=dict)
    agreed_months = models.PositiveSmallIntegerField(null=True, help_text="Overrides the mission's length.")
    agreed_multiplier = models.PositiveIntegerField(null=True, help_text="In hundredths. Overrides the tables' sum.")
    flat_fee = models.BigIntegerField(null=True)
    combat_bonus = models.PositiveSmallIntegerField(default=0, help_text="A percentage, due once it saw combat.")
    saw_combat = models.BooleanField(default=False)

    signed_payroll = models.BigIntegerField(null=True, help_text="Until signing, the pay follows the roster.")
    signed_heads = models.PositiveBigIntegerField(default=0)
    starts = models.DateField(null=True)
    payment = models.CharField(max_length=10, choices=choices(Plan), default=Plan.MONTHLY.value)
    escrow = models.BooleanField(default=False)
    milestones = models.JSONField(default=list)
    unpaid_months = models.PositiveSmallIntegerField(default=0, help_text="More time, for no more pay.")
    paid = models.BigIntegerField(default=0)
    instalments_paid = models.PositiveSmallIntegerField(default=0)
    # Monthly cost times the employer's percentage times days, since the last refund. Whole, so no step rounds.
    overhead_earned = models.BigIntegerField(default=0)
    support_earned = models.BigIntegerField(default=0)

    ended = models.DateField(null=True)
    last_day_losses = models.PositiveBigIntegerField(default=0, help_text="Kept from a contract that begins that day.")
    reputation_terms = models.JSONField(default=list, help_text="Labels and hundredths of an XP, as it ended.")
    signed_again = models.BooleanField(default=False, help_text="Whether signing again has earned its reputation.")

    notes = models.TextField(blank=True)
    secret_clauses = models.TextField(blank=True)
    gm_notes = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["unit", "number"], name="contracts_in_order")]

    @property
    def job(self) -> Job:
        mission, employer = MISSIONS[self.mission], EMPLOYERS[self.employer]
        roll = self.employer_roll or 1
        return Job(mission, employer, self.reputation, Size(self.size), self.covert, self.against_clans, roll)

    @property
    def terms(self) -> Terms:
        return Terms(Support(self.support_kind), self.rows, self.rolls)

    @property
    def client(self) -> str:
        return self.employer_name or EMPLOYERS[self.employer].name

    @property
    def months(self) -> int:
        return self.agreed_months or self.job.months.value

    @property
    def fee(self) -> Fee:
        """By the payroll at signing, or else by the one on the day of the offer."""
        payroll = self.offered_payroll if self.signed_payroll is None else self.signed_payroll
        multiplier = self.job.multiplier.value if self.agreed_multiplier is None else self.agreed_multiplier
        return Fee(payroll, multiplier, self.months, self.flat_fee, self.combat_bonus if self.saw_combat else 0)

    @property
    def unpaid(self) -> int:
        return max(0, self.fee.total - self.paid)

    @property
    def ends(self) -> date | None:
        """The day after its last."""
        return months_after(self.starts, self.months + self.unpaid_months) if self.starts else None

    @property
    def reputation_earned(self) -> Explained:
        return Explained(tuple(Modifier(*term) for term in self.reputation_terms))

    @property
    def reputation_xp(self) -> int | None:
        return whole_xp(self.reputation_earned.value) if self.is_over else None

    @property
    def is_offer(self) -> bool:
        return self.status == Status.OFFERED

    @property
    def is_active(self) -> bool:
        return self.status == Status.ACTIVE

    @property
    def is_over(self) -> bool:
        return self.status in OUTCOMES

    def shares_employer(self, other: "Contract") -> bool:
        """Two nameless nobles or corporations are taken to be different ones."""
        known = bool(self.employer_name) or not EMPLOYERS[self.employer].generic
        return known and (self.employer, self.client) == (other.employer, other.client)

    def claim(self) -> Claim:
        claim = self.unit.claim()
        claim = replace(claim, archived=claim.archived or self.archived)
        return replace(claim, owner_id=None, public=False) if self.hidden else claim


class ContractPart(Record):
    contract: Contract
    contract_id: UUID

    class Meta:
        abstract = True

    def subject(self) -> Subject:
        return self.contract.subject()

    def claim(self) -> Claim:
        return self.contract.claim()


class Payment(ContractPart):
    """Money that passed under a contract. The treasury's ledger has the same line."""

    contract = models.ForeignKey(Contract, models.PROTECT, related_name="payments")
    date = models.DateField()
    reason = models.CharField(max_length=limits.LINE_LENGTH)
    amount = models.BigIntegerField()

    class Meta:
        ordering = ["-date", "reason", "id"]

    def __str__(self) -> str:
        return self.reason


class ContractClaim(NamedRecord, ContractPart):
    """A cost or a haul of salvage, with the share that the contract gave when it was filed."""

    contract = models.ForeignKey(Contract, models.PROTECT, related_name="claims")
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=20, choices=choices(Cause))
    status = models.CharField(max_length=10, choices=choices(Standing), default=Standing.WAITING.value)
    date = models.DateField()
    due = models.DateField()
    cost = models.BigIntegerField()
    percent = models.PositiveSmallIntegerField()
    in_kind = models.BooleanField(default=False)

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["contract", "number"], name="claims_in_order")]

    @property
    def quote(self) -> Quote:
        return Quote(Cause(self.kind), self.cost, self.percent, self.in_kind)


class Engagement(ContractPart):
    """An encounter that was fought under a contract."""

    contract = models.ForeignKey(Contract, models.PROTECT, related_name="engagements")
    encounter = models.OneToOneField(Encounter, models.PROTECT, related_name="+")

    def __str__(self) -> str:
        return str(self.encounter)
