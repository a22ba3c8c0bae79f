from dataclasses import replace
from uuid import UUID

from django.db import models

from campaigns.units.rules.force import ForceType, Size
from campaigns.units.rules.pay import ROLES, Quality, Status
from characters.identity.models import KEY_LENGTH, Character
from core import limits
from core.access.claims import Claim
from core.access.models import Campaign
from core.ledger.models import Account
from core.records import NamedRecord, Record, Subject, choices


class Unit(NamedRecord):
    """A force with a roster and a treasury. The leader's player runs it, and so does any GM."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="units")
    leader = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")
    open_books = models.BooleanField(default=False, help_text="Whether every player may read it.")
    size = models.CharField(max_length=10, choices=choices(Size), default=Size.COMPANY)
    force_type = models.CharField(max_length=20, choices=choices(ForceType), default=ForceType.BATTLEMECHS)
    founded = models.DateField()
    account = models.OneToOneField(Account, models.PROTECT, related_name="+")
    notes = models.TextField(blank=True)
    gm_notes = models.TextField(blank=True)

    @property
    def owner_id(self) -> UUID | None:
        return self.leader.owner_id if self.leader else None

    def claim(self) -> Claim:
        return Claim(self.campaign_id, self.owner_id, self.open_books, self.archived)


class UnitPart(Record):
    """A row that belongs to a unit: seen by whoever sees it, and undone in order with it."""

    unit: Unit
    unit_id: UUID

    class Meta:
        abstract = True

    def subject(self) -> Subject:
        return Subject(Unit, self.unit_id)

    def claim(self) -> Claim:
        return self.unit.claim()


class Personnel(NamedRecord, UnitPart):
    """A character, a named person with no sheet, or a counted group.

    A row with no name of its own bears its role's. So does a character's, whose own name may be a secret.
    """

    unit = models.ForeignKey(Unit, models.PROTECT, related_name="personnel")
    character = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")
    role = models.CharField(max_length=KEY_LENGTH)
    count = models.PositiveIntegerField(default=1)
    quality = models.CharField(max_length=10, choices=choices(Quality), default=Quality.REGULAR)
    officer = models.BooleanField(default=False)
    anti_mech = models.BooleanField(default=False)
    agreed_salary = models.BigIntegerField(null=True, help_text="Overrides the role's pay.")
    status = models.CharField(max_length=10, choices=choices(Status), default=Status.ACTIVE)
    # Monthly pay times days served since the last payday. Whole numbers, so that no step of the calendar rounds.
    earned = models.BigIntegerField(default=0)
    lost_on = models.DateField(null=True, help_text="When they died or went missing in the unit's service.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["unit", "character"], condition=models.Q(archived=False), name="character_enlisted_once"
            )
        ]

    def __str__(self) -> str:
        """What anyone who sees the unit may call them."""
        return self.character.name if self.character and self.character.claim().public else self.name

    @property
    def has_own_name(self) -> bool:
        return self.name != ROLES[self.role].name

    @property
    def counted(self) -> str:
        """Such as "12 × MechWarrior" or "Second Platoon (28)"."""
        if self.count == 1:
            return str(self)
        return f"{self} ({self.count:,})" if self.has_own_name else f"{self.count:,} × {self}"

    def claim(self) -> Claim:
        return replace(self.unit.claim(), archived=self.archived or self.unit.archived)


class ReputationLine(UnitPart):
    unit = models.ForeignKey(Unit, models.PROTECT, related_name="reputation_lines")
    number = models.PositiveIntegerField()
    date = models.DateField()
    xp = models.IntegerField()
    reason = models.CharField(max_length=limits.LINE_LENGTH)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["unit", "number"], name="reputation_lines_in_order")]

    def __str__(self) -> str:
        return self.reason
