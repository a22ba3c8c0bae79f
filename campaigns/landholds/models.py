from dataclasses import replace
from uuid import UUID

from django.db import models

from campaigns.landholds.rules import administration
from campaigns.landholds.rules.book import EVENTS, POSTS, SITES, EventType, Site
from campaigns.landholds.rules.budget import POLICY_KEYS, Figures, Policy
from characters.identity.models import KEY_LENGTH, Character
from core import limits
from core.access.claims import Claim
from core.access.models import Campaign
from core.dice.checks import Result
from core.journal.reports import Report
from core.places.models import Placed
from core.records import NamedRecord, Record, Subject


class WithPolicy(Record):
    tax_rate = models.PositiveSmallIntegerField()
    state_taxes = models.PositiveSmallIntegerField()
    infrastructure = models.PositiveSmallIntegerField()
    supplies = models.PositiveSmallIntegerField()
    staff = models.PositiveSmallIntegerField()
    defense = models.PositiveSmallIntegerField()
    share = models.PositiveSmallIntegerField()

    class Meta:
        abstract = True

    @property
    def policy(self) -> Policy:
        return Policy(**{key: getattr(self, key) for key in POLICY_KEYS})


class Landhold(NamedRecord, WithPolicy, Placed):
    """A fief, run by its holder's player. Its own policy is the plan: each new year begins with a copy."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="landholds")
    holder = models.ForeignKey(Character, models.PROTECT, related_name="+")
    area = models.PositiveIntegerField(help_text="In square kilometres.")
    original_area = models.PositiveIntegerField()
    site = models.JSONField(default=list)
    known_here = models.BooleanField(default=True, help_text="Whether the holder's Reputation reaches its world.")
    rolls_itself = models.BooleanField(default=False, help_text="Whether the calendar makes the yearly check.")
    notes = models.TextField(blank=True)
    gm_notes = models.TextField(blank=True)

    @property
    def owner_id(self) -> UUID | None:
        return self.holder.owner_id

    @property
    def site_rows(self) -> list[Site]:
        return [row for row in SITES if row.key in self.site]

    def claim(self) -> Claim:
        return Claim(self.campaign_id, self.owner_id, archived=self.archived)


class LandholdPart(Record):
    """A row that belongs to a landhold: seen by whoever sees it, and undone in order with it."""

    landhold: Landhold
    landhold_id: UUID

    class Meta:
        abstract = True

    def subject(self) -> Subject:
        return Subject(Landhold, self.landhold_id)

    def claim(self) -> Claim:
        return self.landhold.claim()


class LandholdYear(LandholdPart, WithPolicy):
    """The figures that a year runs on and, once its check is made, what came of it."""

    landhold = models.ForeignKey(Landhold, models.PROTECT, related_name="years")
    number = models.PositiveIntegerField()
    starts = models.DateField()
    ends = models.DateField()
    income = models.BigIntegerField()
    decreed = models.BooleanField(default=False, help_text="A GM set the income, so it follows from no earlier year.")

    settled_on = models.DateField(null=True)
    paid_to = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")
    rolls = models.JSONField(default=dict, help_text="As the journal stores them. Empty if a GM gave the margin.")
    margin = models.SmallIntegerField(null=True)
    payout = models.BigIntegerField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["landhold", "number"], name="landhold_years_in_order")]

    def __str__(self) -> str:
        return f"{self.starts.year}–{self.ends.year % 100:02}"

    @property
    def receipt(self) -> str:
        """For the holder's ledger and the timeline."""
        return f"Income from {self.landhold}, {self}"

    @property
    def figures(self) -> Figures:
        return Figures(self.income, self.policy)

    @property
    def why_paid(self) -> str | None:
        return None if self.margin is None else administration.why_paid(self.income, self.margin)

    @property
    def result(self) -> Result | None:
        return next(iter(Report.stored("", self.rolls).checks), None)


class Retainer(NamedRecord, LandholdPart):
    """Someone with a post in the household: a character, or just a name."""

    landhold = models.ForeignKey(Landhold, models.PROTECT, related_name="household")
    post = models.CharField(max_length=KEY_LENGTH)
    character = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")
    administers = models.BooleanField(default=False, help_text="Makes the yearly check in the holder's place.")

    @property
    def post_name(self) -> str:
        return POSTS[self.post].name

    def claim(self) -> Claim:
        return replace(self.landhold.claim(), archived=self.archived or self.landhold.archived)


class LandholdEvent(Record):
    """What befell a landhold in one year. It is its own subject, so that a secret one moves no version."""

    year = models.ForeignKey(LandholdYear, models.PROTECT, related_name="events")
    number = models.PositiveIntegerField()
    key = models.CharField(max_length=KEY_LENGTH)
    note = models.CharField(max_length=limits.LINE_LENGTH, blank=True)
    search_text = models.TextField(editable=False)
    secret = models.BooleanField(default=False, help_text="Kept from the holder until the year's check.")

    class Meta:
        ordering = ["number"]

    def __str__(self) -> str:
        return self.type.name

    @property
    def type(self) -> EventType:
        return EVENTS[self.key]

    @property
    def hidden(self) -> bool:
        return self.secret and self.year.settled_on is None

    def claim(self) -> Claim:
        claim = self.year.claim()
        return replace(claim, owner_id=None) if self.hidden else claim


class Involvement(Record):
    """A character whose Reputation an event changes."""

    event = models.ForeignKey(LandholdEvent, models.PROTECT, related_name="involved")
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["event", "character"], name="involved_once")]

    def __str__(self) -> str:
        return f"{self.character} in {self.event}"

    def subject(self) -> Subject:
        return Subject(LandholdEvent, self.event_id)
