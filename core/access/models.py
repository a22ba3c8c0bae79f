from functools import partial
from uuid import uuid4

from django.db import models
from django.utils import timezone

from core.access.claims import Claim
from core.access.homebrew import homebrew_at
from core.records import NamedRecord, Record
from core.rulebook.house import HouseRules
from core.users.models import User


class Role(models.TextChoices):
    GM = "gm", "GM"
    PLAYER = "player", "Player"


class Campaign(NamedRecord):
    date = models.DateField()
    place = models.ForeignKey("core.Place", models.PROTECT, null=True, related_name="+", help_text="The party's world.")
    house_values = models.JSONField(default=dict)
    # New with each change to its homebrew, and put back by undo. Null until there is any.
    homebrew_stamp = models.UUIDField(null=True, editable=False)
    # New with every journal entry. Polls and caches key on it, and a count would repeat after a rollback or a restore.
    revision = models.UUIDField(default=uuid4, editable=False)

    @property
    def house(self) -> HouseRules:
        stamp = self.homebrew_stamp
        return HouseRules(self.house_values, partial(homebrew_at, self.pk, stamp) if stamp else None)

    def claim(self) -> Claim:
        return Claim(self.pk, public=True, archived=self.archived)


class Membership(Record):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="memberships")
    user = models.ForeignKey(User, models.PROTECT, related_name="memberships")
    role = models.CharField(max_length=10, choices=Role.choices)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "campaign"], name="one_membership_each")]

    def __str__(self) -> str:
        return f"{self.user} in {self.campaign}"

    def claim(self) -> Claim:
        return Claim(self.campaign_id, self.user_id, public=True)
