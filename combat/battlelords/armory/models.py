from django.db import models

from combat.battlelords.armory.figures import ArmorFigures, MatrixFigures, WeaponFigures
from core import limits
from core.access.claims import Claim
from core.access.models import Campaign
from core.records import NamedRecord


class BattlelordListing(NamedRecord):
    """An entry of a campaign's armory."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+")
    corrects = models.CharField(
        max_length=limits.NAME_LENGTH, blank=True, help_text="The key of the primer's entry whose place it takes."
    )

    class Meta:
        abstract = True

    def claim(self) -> Claim:
        return Claim(self.campaign_id, public=True, archived=self.archived)


class BattlelordListedWeapon(WeaponFigures, BattlelordListing):
    class Meta:
        ordering = ["search_name", "id"]


class BattlelordListedArmor(ArmorFigures, BattlelordListing):
    class Meta:
        ordering = ["search_name", "id"]


class BattlelordListedMatrix(MatrixFigures, BattlelordListing):
    class Meta:
        ordering = ["search_name", "id"]
