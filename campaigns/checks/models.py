from typing import Any

from django.db import models
from django.utils import timezone

from characters.gear.rules.social_classes import SOCIAL_CLASSES
from characters.identity.models import Character
from characters.sheet.models import RolledCheck
from core import limits
from core.access.claims import Claim
from core.access.models import Campaign
from core.dice.modifiers import Modifier
from core.records import Record


class Call(Record):
    """A GM's call for a check from some characters."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="calls")
    reason = models.CharField(max_length=limits.LINE_LENGTH, blank=True)
    search_text = models.TextField(editable=False)
    secret = models.BooleanField(default=False)
    closed = models.BooleanField(default=False, help_text="Whoever has not rolled is no longer asked.")
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.reason or "A call for a check"

    def claim(self) -> Claim:
        return Claim(self.campaign_id, public=not self.secret)


class Ask(Record):
    """What a call asks of one character. It is its own subject, so one player's answer never blocks another's undo."""

    call = models.ForeignKey(Call, models.PROTECT, related_name="asks")
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    opposes = models.BooleanField(default=False, help_text="Each of the others is compared with this one.")
    skill = models.TextField(blank=True)
    attributes = models.JSONField(default=list)
    difficulty = models.CharField(max_length=20, blank=True)
    conditions = models.CharField(max_length=20, blank=True)
    sight = models.CharField(max_length=20, blank=True)
    occasion = models.CharField(max_length=20, blank=True)
    informal = models.BooleanField(default=False)
    circumstances = models.JSONField(default=list)
    modifiers = models.JSONField(default=list)
    answer = models.OneToOneField(RolledCheck, models.PROTECT, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["call", "character"], name="asked_once"),
            models.UniqueConstraint(fields=["call"], condition=models.Q(opposes=True), name="one_opponent"),
        ]

    def __str__(self) -> str:
        return f"{self.label} from {self.character}"

    @property
    def label(self) -> str:
        return self.skill or "+".join(self.attributes)

    @property
    def occasion_in_words(self) -> str:
        return f"{SOCIAL_CLASSES[self.occasion].name} company{', informal' * self.informal}" if self.occasion else ""

    @property
    def task(self) -> dict[str, Any]:
        """As the sheet's `plan` takes it."""
        plain = ("skill", "attributes", "difficulty", "conditions", "sight", "occasion", "informal", "circumstances")
        modifiers = [Modifier(**each) for each in self.modifiers]
        return {name: getattr(self, name) for name in plain} | {"modifiers": modifiers}

    @property
    def waiting(self) -> bool:
        present = not self.character.archived and self.character.campaign_id == self.call.campaign_id
        return present and self.answer_id is None and not self.call.closed
