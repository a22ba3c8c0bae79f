from django.db import models

from core.access.claims import Claim
from core.access.models import Campaign
from core.places.rules import Composition, Pressure
from core.records import NamedRecord, choices


class Place(NamedRecord):
    """A world, as far as the rest of a campaign needs to know it. Its planet keeps it up to date."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="places")
    secret = models.BooleanField(default=True)
    gravity = models.DecimalField(max_digits=4, decimal_places=2, help_text="In G.")
    pressure = models.CharField(max_length=10, choices=choices(Pressure))
    composition = models.CharField(max_length=10, choices=choices(Composition), blank=True)
    temperature_c = models.SmallIntegerField(null=True, help_text="At the equator.")
    frontier = models.BooleanField(default=False, help_text="Whether rarer goods cost more here.")

    def claim(self) -> Claim:
        return Claim(self.campaign_id, public=not self.secret, archived=self.archived)
