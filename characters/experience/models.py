from django.db import models
from django.utils import timezone

from characters.identity.models import Character, CharacterPart
from core import limits


class XpAward(CharacterPart):
    """XP earned. The starting budget becomes one when the character enters play."""

    character = models.ForeignKey(Character, models.PROTECT, related_name="xp_awards")
    xp = models.IntegerField()
    reason = models.CharField(max_length=limits.NAME_LENGTH)
    date = models.DateField(null=True)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["at", "-xp"]

    def __str__(self) -> str:
        return self.reason
