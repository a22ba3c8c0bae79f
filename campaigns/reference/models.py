from django.db import models

from core.access.claims import Claim
from core.access.models import Campaign
from core.records import Record


class ScreenChoice(Record):
    """A GM's word on whether one table is on the screen. Without one, the usual screen decides."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="screen_choices")
    table = models.CharField(max_length=60)
    pinned = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "table"], name="one_choice_for_each_table")]

    def __str__(self) -> str:
        return self.table

    def claim(self) -> Claim:
        return Claim(self.campaign_id)
