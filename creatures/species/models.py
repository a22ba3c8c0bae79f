from django.db import models

from core.access.claims import Claim
from core.access.models import Campaign
from core.places.models import Placed
from core.records import NamedRecord, choices
from creatures.blocks.models import StoredBlock
from creatures.species.rules import Known, Locomotion


class Species(NamedRecord):
    """A campaign's own. It is the GM's secret until it is revealed."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="species")
    block = models.ForeignKey(StoredBlock, models.PROTECT, related_name="+")
    revealed = models.BooleanField(default=False)
    gm_notes = models.TextField(blank=True)
    locomotion = models.CharField(max_length=10, choices=choices(Locomotion), default=Locomotion.LAND.value)
    by_hand = models.JSONField(default=list, help_text="The block's figures that do not follow their formulas.")

    class Meta:
        verbose_name_plural = "species"

    @property
    def known(self) -> Known:
        return Known(
            self.pk, self.block.value, campaign_id=self.campaign_id, revealed=self.revealed, gm_notes=self.gm_notes
        )

    @property
    def description(self) -> str:
        """So that a stale tab can be told that the text has changed."""
        return self.block.description

    def claim(self) -> Claim:
        return Claim(self.campaign_id, public=self.revealed, archived=self.archived)


class Homeworld(Placed):
    """The world on which a campaign has a species, be that its own or the book's."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+")
    species_id = models.UUIDField()

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "species_id", name="one_homeworld_for_a_species")]

    def __str__(self) -> str:
        return str(self.place)
