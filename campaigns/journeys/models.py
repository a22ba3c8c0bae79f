from django.db import models

from core.access.claims import Claim
from core.access.models import Campaign
from core.places.models import Place
from core.records import Record


class Journey(Record):
    """The party's way from one world to another. Until it has arrived, the party is on no world."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="journeys")
    origin = models.ForeignKey(Place, models.PROTECT, related_name="+")
    destination = models.ForeignKey(Place, models.PROTECT, related_name="+")
    jumps = models.PositiveSmallIntegerField(help_text="0 within one system.")
    departs = models.DateField()
    arrives = models.DateField()
    arrived = models.BooleanField(default=False)
    heads = models.PositiveBigIntegerField()
    fare = models.BigIntegerField()
    refund = models.BigIntegerField(default=0)

    class Meta:
        constraints = [
            models.CheckConstraint(condition=models.Q(arrives__gte=models.F("departs")), name="journeys_go_forward"),
            models.UniqueConstraint("campaign", condition=models.Q(arrived=False), name="one_journey_under_way"),
        ]

    def __str__(self) -> str:
        return f"The journey of {self.departs}"

    @property
    def days(self) -> int:
        return (self.arrives - self.departs).days

    def claim(self) -> Claim:
        return Claim(self.campaign_id, public=True)
