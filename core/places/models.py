from django.db import models

from core.access.claims import Claim
from core.access.models import Campaign
from core.places.rules import Composition, Conditions, Pressure
from core.records import NamedRecord, Record, choices


class Place(NamedRecord):
    """A world, as far as the rest of a campaign needs to know it. Its planet keeps it up to date."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="places")
    secret = models.BooleanField(default=True)
    gravity = models.DecimalField(max_digits=4, decimal_places=2, help_text="In G.")
    pressure = models.CharField(max_length=10, choices=choices(Pressure))
    composition = models.CharField(max_length=10, choices=choices(Composition), blank=True)
    temperature_c = models.SmallIntegerField(null=True, help_text="At the equator.")
    frontier = models.BooleanField(default=False, help_text="Whether rarer goods cost more here.")
    tech = models.CharField(max_length=1, blank=True, help_text="The best Tech rating of the items that it makes.")
    feature = models.TextField(blank=True, help_text="What a GM should bear in mind of its special feature.")

    @property
    def conditions(self) -> Conditions:
        composition = Composition(self.composition) if self.composition else None
        return Conditions(self.gravity, Pressure(self.pressure), composition, self.temperature_c)

    def claim(self) -> Claim:
        return Claim(self.campaign_id, public=not self.secret, archived=self.archived)


class Placed(Record):
    """A record that can be on a world of its campaign."""

    place = models.ForeignKey(Place, models.PROTECT, null=True, related_name="+")

    class Meta:
        abstract = True

    @property
    def world(self) -> Place | None:
        return existing(self.place)


def existing(place: Place | None) -> Place | None:
    """What was on a deleted world is nowhere, until that is undone."""
    return None if place is None or place.archived else place
