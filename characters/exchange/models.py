import secrets
from dataclasses import replace

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from characters.identity.models import Character
from core.access.claims import Claim
from core.records import Record


def new_code() -> str:
    return secrets.token_urlsafe(24)


class ShareLink(Record):
    """Not a part of its character: it is never copied, and taking back a session's play does not revive it."""

    character = models.ForeignKey(Character, models.PROTECT, related_name="share_links")
    code = models.CharField(max_length=32, unique=True, default=new_code, editable=False)
    revoked = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["character"], condition=models.Q(revoked=False), name="one_share_link_each")
        ]

    def __str__(self) -> str:
        return f"Share link of {self.character}"

    def claim(self) -> Claim:
        claim = self.character.claim()
        return replace(claim, public=False, archived=claim.archived or self.revoked)

    def link(self, origin: str) -> str:
        return (settings.PUBLIC_URL or origin).rstrip("/") + reverse("shared", args=[self.code])
