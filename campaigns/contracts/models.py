from dataclasses import replace
from datetime import date

from django.db import models

from campaigns.contracts.rules.book import EMPLOYERS, MISSIONS
from campaigns.contracts.rules.job import Job
from campaigns.contracts.rules.pay import Plan
from campaigns.contracts.rules.status import OUTCOMES, Status
from campaigns.contracts.rules.terms import Support, Terms
from campaigns.units.models import Unit, UnitPart
from campaigns.units.rules.force import Size
from characters.identity.models import KEY_LENGTH
from core import limits
from core.access.claims import Claim
from core.months import months_after
from core.records import NamedRecord, choices


class Contract(NamedRecord, UnitPart):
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
    def ends(self) -> date | None:
        """The day after its last."""
        return months_after(self.starts, self.months + self.unpaid_months) if self.starts else None

    @property
    def is_offer(self) -> bool:
        return self.status == Status.OFFERED

    @property
    def is_active(self) -> bool:
        return self.status == Status.ACTIVE

    @property
    def is_over(self) -> bool:
        return self.status in OUTCOMES

    def claim(self) -> Claim:
        claim = self.unit.claim()
        claim = replace(claim, archived=claim.archived or self.archived)
        return replace(claim, owner_id=None, public=False) if self.hidden else claim
