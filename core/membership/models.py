import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from core.access.claims import Claim
from core.access.models import Campaign, Role
from core.records import Record

# No letters that look like digits: a code may be read aloud or typed from a screen.
CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(14))


class Invite(Record):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="invites")
    code = models.CharField(max_length=32, unique=True, default=new_code, editable=False)
    role = models.CharField(max_length=10, choices=Role.choices, default=Role.PLAYER)
    revoked = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.get_role_display()} invite"

    def claim(self) -> Claim:
        return Claim(self.campaign_id, archived=self.revoked)

    def link(self, origin: str) -> str:
        """The address to hand out. `origin` is how the GM reaches the server, which a phone may not."""
        return (settings.PUBLIC_URL or origin).rstrip("/") + reverse("join", args=[self.code])
