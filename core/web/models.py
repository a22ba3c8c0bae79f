from django.db import models
from django.utils import timezone

from core.users.models import User


class SavedReply(models.Model):
    """The answer to a write that carried an idempotency key."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    key = models.CharField(max_length=64)
    fingerprint = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField()
    headers = models.JSONField()
    # Null for a reply that held a secret.
    body = models.BinaryField(null=True)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="one_reply_per_key")]
        indexes = [models.Index(fields=["user", "at"])]

    def __str__(self) -> str:
        return self.key
