from uuid import UUID

from django.db import models

from campaigns.worlds.rules.book import STARS, Star
from campaigns.worlds.rules.kinds import MOST_SLOTS, SOLID, Body
from campaigns.worlds.rules.stars import Primary, primary_of
from campaigns.worlds.rules.steps import load, only_held
from campaigns.worlds.rules.worlds import World, world_of
from core import limits
from core.access.claims import Claim
from core.access.models import Campaign
from core.places.models import Place
from core.records import NamedRecord, Subject, choices

KEY_LENGTH = 30
FREE_FIELDS = {
    "noble_ruler": "Noble ruler",
    "political_ruler": "Political ruler",
    "affiliation": "Affiliation",
    "recharge_station": "Recharge station",
    "usilr": "USILR code",
    "military": "Military units",
    "industries": "Industries",
    "day_length": "Day length",
    "year_length": "Year length",
    "axial_tilt": "Axial tilt",
    "moon_orbits": "Moons' orbits",
}


def _line() -> "models.CharField[str, str]":
    return models.CharField(max_length=limits.LINE_LENGTH, blank=True)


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

    @property
    def sun(self) -> Star:
        return STARS[self.star]

    @property
    def primary(self) -> Primary:
        return primary_of(load(self.steps), self.seed)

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
    seed = models.CharField(max_length=limits.NAME_LENGTH, help_text="Its system's, when it was last rolled with it.")
    own_name = models.BooleanField(default=False, help_text="Whether a GM named it or its moons.")
    feature_known = models.BooleanField(default=False, help_text="Whether players know of its special feature.")
    moon_names = models.JSONField(default=list)
    moon_orbits = _line()
    day_length = _line()
    year_length = _line()
    axial_tilt = _line()
    noble_ruler = _line()
    political_ruler = _line()
    affiliation = _line()
    recharge_station = _line()
    usilr = models.CharField(max_length=9, blank=True)
    military = _line()
    industries = _line()
    notes = models.TextField(blank=True)
    gm_notes = models.TextField(blank=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["system", "slot"], name="one_body_in_a_slot"),
            models.CheckConstraint(condition=models.Q(slot__range=(1, MOST_SLOTS)), name="planet_slot_exists"),
        )

    @property
    def campaign_id(self) -> UUID:
        return self.system.campaign_id

    @property
    def world(self) -> World:
        """With its secrets. What a viewer may see of it is a `Survey`."""
        return world_of(load(self.steps), self.system.sun, self.slot, self.system.seed)

    @property
    def has_map(self) -> bool:
        return self.body in SOLID and self.world.surface is not None

    @property
    def worked_on(self) -> bool:
        """Whether a GM has chosen, locked or written anything here."""
        written = any(getattr(self, name) for name in (*FREE_FIELDS, "notes", "gm_notes"))
        frontier = self.place is not None and self.place.frontier
        return self.own_name or written or frontier or bool(only_held(load(self.steps)))

    def claim(self) -> Claim:
        system = self.system
        return Claim(system.campaign_id, public=not system.secret, archived=self.archived or system.archived)

    def subject(self) -> Subject:
        return Subject(System, self.system_id)
