from dataclasses import replace

from django.db import models

from characters.gear.rules.laws import Law
from characters.identity.models import Character, CharacterPart
from characters.legality.rules.verdicts import LETTERS, PERMIT_LETTERS, Licence
from core import limits
from core.access.claims import Claim
from core.access.models import Campaign
from core.records import NamedRecord, choices


class Permit(CharacterPart, NamedRecord):
    """Leave to own restricted things. Its name is that of whoever issued it."""

    lasting = True

    character = models.ForeignKey(Character, models.PROTECT, related_name="permits")
    legality = models.CharField(max_length=1, choices=choices(PERMIT_LETTERS))
    covers = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    expires_on = models.DateField(null=True)

    class Meta:
        ordering = ["search_name", "id"]
        constraints = [
            models.CheckConstraint(condition=models.Q(legality__in=list(PERMIT_LETTERS)), name="permit_has_a_letter")
        ]

    @property
    def licence(self) -> Licence:
        return Licence(self.name, self.legality, self.covers, self.expires_on)

    @property
    def expired(self) -> bool:
        campaign = self.character.campaign
        return self.licence.expired(campaign.date if campaign else None)

    @property
    def scope(self) -> str:
        return f"{self.covers or 'anything'} up to Legality {self.legality}"

    def claim(self) -> Claim:
        claim = super().claim()
        return replace(claim, archived=claim.archived or self.archived)


class LocalLaw(NamedRecord):
    """Its name is that of the place where it holds."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="laws")
    covers = models.CharField(max_length=limits.NAME_LENGTH)
    legality = models.CharField(max_length=1, choices=choices(LETTERS))
    in_force = models.BooleanField(default=True, help_text="Off while the party is elsewhere.")

    class Meta:
        ordering = ["search_name", "covers", "id"]
        constraints = [models.CheckConstraint(condition=models.Q(legality__in=list(LETTERS)), name="law_has_a_letter")]

    @property
    def law(self) -> Law:
        return Law(self.name, self.covers, self.legality)

    def claim(self) -> Claim:
        """Players learn of it only when they come under it."""
        return Claim(self.campaign_id, public=self.in_force, archived=self.archived)
