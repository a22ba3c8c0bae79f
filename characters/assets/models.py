import datetime
from dataclasses import replace

from django.db import models
from django.utils import timezone

from characters.assets.rules.book import MACHINES, Weight
from characters.assets.rules.loans import LoanState, Terms
from characters.assets.rules.vehicles import Machine, Tenure
from characters.assets.rules.wealth import Category, Expense
from characters.gear.rules.book import ITEMS
from characters.identity.models import KEY_LENGTH, Character, CharacterPart
from characters.legality.rules.vehicles import PARTS, UNITS, FireControl, Outfit
from core import limits
from core.access.claims import Claim
from core.months import months_after, months_between
from core.records import NamedRecord, choices


class Vehicle(CharacterPart, NamedRecord):
    """A machine that a character is assigned, owns or borrows, with only what the trait rules ask about it."""

    lasting = True

    character = models.ForeignKey(Character, models.PROTECT, related_name="vehicles")
    type = models.CharField(max_length=KEY_LENGTH)
    weight = models.CharField(max_length=10, choices=choices(Weight))
    tenure = models.CharField(max_length=8, choices=choices(Tenure), default=Tenure.ASSIGNED.value)
    clan_tech = models.BooleanField(default=False)
    experimental = models.BooleanField(default=False)
    damaged = models.BooleanField(default=False)
    # What its legality goes by.
    unit = models.CharField(max_length=KEY_LENGTH, blank=True, help_text="Blank to go by its type.")
    parts = models.TextField(blank=True, help_text="Their keys, with spaces between.")
    weapon_key = models.CharField(max_length=KEY_LENGTH, blank=True)
    weapons_kg = models.PositiveIntegerField(default=0)
    fire_control = models.CharField(max_length=8, choices=choices(FireControl), default=FireControl.NONE.value)
    defensive = models.BooleanField(default=False)

    class Meta:
        ordering = ["search_name", "id"]

    @property
    def machine(self) -> Machine:
        sort = MACHINES[self.type], Weight(self.weight), Tenure(self.tenure)
        return Machine(self.name, *sort, self.clan_tech, self.experimental, self.damaged, self.pk)

    @property
    def outfit(self) -> Outfit:
        weapon = self.character.house.catalogue(ITEMS).get(self.weapon_key) if self.weapon_key else None
        return Outfit(
            UNITS[self.unit or self.machine.usual_unit],
            tuple(PARTS[key] for key in self.parts.split()),
            (weapon,) if weapon else (),
            self.weapons_kg,
            FireControl(self.fire_control),
            self.defensive,
        )

    def claim(self) -> Claim:
        claim = super().claim()
        return replace(claim, archived=claim.archived or self.archived)


class Loan(CharacterPart):
    """An application to a lender, and the debt if it was granted."""

    lasting = False

    character = models.ForeignKey(Character, models.PROTECT, related_name="loans")
    vehicle = models.ForeignKey(Vehicle, models.PROTECT, related_name="loans")
    lender = models.CharField(max_length=limits.NAME_LENGTH)
    search_name = models.TextField(editable=False)
    state = models.CharField(max_length=11, choices=choices(LoanState))
    date = models.DateField()
    principal = models.BigIntegerField()
    months = models.PositiveSmallIntegerField(default=0)
    percent = models.PositiveSmallIntegerField(default=0)
    repossessed_on = models.DateField(null=True)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-at"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(state="refused") | models.Q(months__gt=0), name="granted_loan_has_a_term"
            )
        ]

    def __str__(self) -> str:
        return f"the loan from {self.lender}"

    @property
    def is_open(self) -> bool:
        return LoanState(self.state).is_open

    @property
    def terms(self) -> Terms:
        return Terms(self.principal, self.percent, self.months, self.date)


class Repayment(CharacterPart):
    lasting = False

    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    loan = models.ForeignKey(Loan, models.PROTECT, related_name="repayments")
    date = models.DateField()
    amount = models.BigIntegerField()

    def __str__(self) -> str:
        return f"Repayment of {self.date}"


class Purchase(CharacterPart):
    """A try at buying something under Wealth and Equipped checks."""

    lasting = False

    class Outcome(models.TextChoices):
        BOUGHT = "bought", "Bought"
        NOT_FOUND = "not_found", "Not found"
        UNAFFORDABLE = "unaffordable", "Could not afford"

    character = models.ForeignKey(Character, models.PROTECT, related_name="purchases")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    search_name = models.TextField(editable=False)
    quantity = models.PositiveIntegerField(default=1)
    price = models.BigIntegerField()
    outcome = models.CharField(max_length=12, choices=Outcome.choices)
    category = models.CharField(max_length=8, choices=choices(Category), blank=True, help_text="Blank for the purse.")
    date = models.DateField()
    months = models.PositiveSmallIntegerField(default=1)
    instalment = models.BigIntegerField()
    unpaid = models.BigIntegerField(default=0, help_text="What an interrupted plan has left to pay.")
    gain_waits = models.BooleanField(default=False, help_text="The roll earned Wealth, which a GM has yet to judge.")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-at"]

    def __str__(self) -> str:
        return f"{self.quantity} × {self.name}" if self.quantity > 1 else self.name

    @property
    def expense(self) -> Expense | None:
        """Only what was bought on Wealth uses up a quota."""
        counts = self.category and self.outcome == self.Outcome.BOUGHT
        return Expense(Category(self.category), self.date, self.months) if counts else None

    @property
    def last_month(self) -> datetime.date:
        return months_after(self.date, self.months - 1)

    def months_paid(self, today: datetime.date) -> int:
        return min(max(months_between(self.date, today) + 1, 1), self.months)

    def left_to_pay(self, today: datetime.date) -> int:
        paid = self.months_paid(today)
        return self.unpaid if paid == self.months else self.price - paid * self.instalment
