from uuid import UUID

from django.db import models

from campaigns.worlds.rules.kinds import MOST_SLOTS, Body, Life
from core import limits
from core.access.claims import Claim
from core.access.models import Campaign
from core.places.models import Place
from core.records import NamedRecord, Subject, choices

KEY_LENGTH = 30


class System(NamedRecord):
    """A star and its orbits. Players see all of its planets, or none."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="systems")
    secret = models.BooleanField(default=True)
    seed = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    steps = models.JSONField(default=dict, help_text="By step: its dice, what was chosen instead, and its lock.")
    star = models.CharField(max_length=3)
    star_name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    slots = models.PositiveSmallIntegerField()
    notes = models.TextField(blank=True)
    gm_notes = models.TextField(blank=True)

    def claim(self) -> Claim:
        return Claim(self.campaign_id, public=not self.secret, archived=self.archived)


class Planet(NamedRecord):
    """Whatever is in one orbital slot. It has a `place` if it is detailed, and then people can stand on it.

    Rolling again never deletes the row. It is archived while its system has too few slots for it.
    """

    system = models.ForeignKey(System, models.PROTECT, related_name="planets")
    slot = models.PositiveSmallIntegerField()
    body = models.CharField(max_length=KEY_LENGTH, choices=choices(Body))
    place = models.OneToOneField(Place, models.PROTECT, null=True, related_name="planet")
    steps = models.JSONField(default=dict, help_text="By step: its dice, what was chosen instead, and its lock.")
    diameter_km = models.PositiveIntegerField(null=True)
    temperature_c = models.SmallIntegerField(null=True, help_text="At the equator. Null where the step is skipped.")
    water_percent = models.PositiveSmallIntegerField(default=0)
    life = models.CharField(max_length=KEY_LENGTH, choices=choices(Life), default=Life.NONE.value)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["system", "slot"], name="one_body_in_a_slot"),
            models.CheckConstraint(condition=models.Q(slot__range=(1, MOST_SLOTS)), name="planet_slot_exists"),
            models.CheckConstraint(condition=models.Q(water_percent__lte=100), name="planet_water_is_a_percentage"),
        )

    @property
    def campaign_id(self) -> UUID:
        return self.system.campaign_id

    def claim(self) -> Claim:
        system = self.system
        return Claim(system.campaign_id, public=not system.secret, archived=self.archived or system.archived)

    def subject(self) -> Subject:
        return Subject(System, self.system_id)
