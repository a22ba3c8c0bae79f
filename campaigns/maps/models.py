from uuid import UUID

from django.db import models

from campaigns.maps.rules.legend import PIN_KINDS, PinKind
from campaigns.worlds.models import KEY_LENGTH, Planet
from core import limits
from core.access.claims import Claim
from core.records import NamedRecord, Record, Subject

CELL_LENGTH = 3
LABEL_LENGTH = 40


class MapPart(Record):
    """A row of a planet's map. Terrain is derived from the planet, so only what a GM did is stored."""

    planet_id: UUID

    class Meta:
        abstract = True

    def subject(self) -> Subject:
        return Subject(Planet, self.planet_id)


class MapSeed(MapPart):
    """Stored with the first mark on a map, so that the continents stay under it whatever becomes of the system."""

    planet = models.OneToOneField(Planet, models.PROTECT, related_name="map_seed")
    seed = models.CharField(max_length=limits.LINE_LENGTH)


class MapCell(MapPart):
    """A cell that has been painted or labelled."""

    planet = models.ForeignKey(Planet, models.PROTECT, related_name="map_cells")
    cell = models.CharField(max_length=CELL_LENGTH)
    terrain = models.CharField(max_length=KEY_LENGTH, blank=True)
    label = models.CharField(max_length=LABEL_LENGTH, blank=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["planet", "cell"], name="one_row_for_a_map_cell"),
            models.CheckConstraint(condition=~models.Q(terrain="", label=""), name="map_cell_says_something"),
        )


class Pin(NamedRecord):
    """A named place in one cell of a planet's map."""

    planet = models.ForeignKey(Planet, models.PROTECT, related_name="pins")
    cell = models.CharField(max_length=CELL_LENGTH)
    kind = models.CharField(max_length=KEY_LENGTH)
    note = models.TextField(blank=True)
    search_text = models.TextField(editable=False)
    secret = models.BooleanField(default=True)

    @property
    def kind_row(self) -> PinKind:
        return PIN_KINDS[self.kind]

    def claim(self) -> Claim:
        world = self.planet.claim()
        public = world.public and not self.secret
        return Claim(world.campaign_id, public=public, archived=world.archived or self.archived)
