from django.db import models

from combat.battlelords.basics.rules.kinds import Location
from combat.battlelords.fighters.models import Battlelord, BattlelordPart
from core import limits
from core.records import choices, searchable


def search_text(cause: str, location: Location, effect: str) -> str:
    return searchable(f"{cause} {location.label} {effect}")


class BattlelordHit(BattlelordPart):
    """What one hit did. It is history: the fighter and its armor hold the totals."""

    fighter = models.ForeignKey(Battlelord, models.PROTECT, related_name="hits")
    number = models.PositiveIntegerField()
    cause = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    search_text = models.TextField(editable=False)
    location = models.CharField(max_length=10, choices=choices(Location))
    damage = models.PositiveIntegerField(help_text="Before armor.")
    deflected = models.PositiveIntegerField(help_text="By Threshold.")
    absorbed = models.PositiveIntegerField()
    integrity_lost = models.PositiveIntegerField()
    body_damage = models.PositiveIntegerField(help_text="The real damage.")
    temporary_damage = models.PositiveIntegerField()
    critical = models.BooleanField()
    effect = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    knocked_out = models.BooleanField()
    killed = models.BooleanField()

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["fighter", "number"], name="a_battlelords_hits_are_numbered")]

    @property
    def where(self) -> Location:
        return Location(self.location)
