from django.conf import settings
from django.db import models

from core.access.claims import Claim
from core.access.models import Campaign
from core.records import NamedRecord, choices
from creatures.blocks.models import StoredBlock
from creatures.mounts.rules.conversion import Motive
from creatures.mounts.rules.eligibility import Duty
from creatures.mounts.rules.platoons import FOOT_TROOPER_KG, SUPPORT_SLOTS, Force


class Platoon(NamedRecord):
    """Infantry with animals. It keeps its own block, so nothing done to its pattern afterwards reaches it."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="+")
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    block = models.ForeignKey(StoredBlock, models.PROTECT, related_name="+")
    revealed = models.BooleanField(default=False)
    duty = models.CharField(max_length=10, choices=choices(Duty))
    motive = models.CharField(max_length=10, choices=choices(Motive), blank=True, help_text="Blank, its fastest.")
    troopers = models.PositiveSmallIntegerField()
    squads = models.PositiveSmallIntegerField()
    k9s_per_squad = models.PositiveSmallIntegerField(default=1)
    support_slots = models.PositiveSmallIntegerField(default=SUPPORT_SLOTS)
    support_weapons = models.PositiveSmallIntegerField(default=0)
    support_crew = models.PositiveSmallIntegerField(default=1)
    weapon_damage = models.PositiveSmallIntegerField(default=0)
    trooper_kg = models.PositiveSmallIntegerField(default=FOOT_TROOPER_KG)
    scuba = models.BooleanField(default=False)
    notes = models.TextField(blank=True)

    @property
    def force(self) -> Force:
        return Force(
            block=self.block.value,
            duty=Duty(self.duty),
            troopers=self.troopers,
            squads=self.squads,
            k9s_per_squad=self.k9s_per_squad,
            support_slots=self.support_slots,
            support_weapons=self.support_weapons,
            support_crew=self.support_crew,
            weapon_damage=self.weapon_damage,
            trooper_kg=self.trooper_kg,
            scuba=self.scuba,
            chosen_motive=Motive(self.motive) if self.motive else None,
        )

    def claim(self) -> Claim:
        return Claim(self.campaign_id, self.owner_id, public=self.revealed, archived=self.archived)
