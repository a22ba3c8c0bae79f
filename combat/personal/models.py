from django.db import models
from django.utils import timezone

from characters.gear.models import Gear
from characters.gear.rules.book import DamageType
from combat.encounters.models import Combatant, Encounter
from core.records import Record, Subject, choices


class Hit(Record):
    """A blow that landed, with enough to work its harm out again. Its dice are in its journal entry."""

    encounter = models.ForeignKey(Encounter, models.PROTECT, related_name="hits")
    entry_id = models.UUIDField(db_index=True)
    at = models.DateTimeField(default=timezone.now)
    attacker = models.ForeignKey(Combatant, models.PROTECT, null=True, related_name="+")
    target = models.ForeignKey(Combatant, models.PROTECT, related_name="+")

    ap = models.PositiveSmallIntegerField()
    damage_type = models.CharField(max_length=1, choices=choices(DamageType))
    bd = models.PositiveSmallIntegerField()
    flags = models.CharField(max_length=5, blank=True)
    bonus = models.SmallIntegerField()
    armor = models.ForeignKey(Gear, models.PROTECT, null=True, related_name="+")
    bar = models.PositiveSmallIntegerField()

    damage_before = models.PositiveIntegerField()
    fatigue_before = models.PositiveIntegerField()
    stunned_before = models.BooleanField()
    bleeding_before = models.BooleanField()
    unconscious_before = models.BooleanField()
    dead_before = models.BooleanField()

    damage = models.PositiveIntegerField()
    fatigue = models.PositiveIntegerField()
    wore_armor = models.BooleanField()

    def __str__(self) -> str:
        return f"Hit on {self.target}"

    def subject(self) -> Subject:
        return Subject(Encounter, self.encounter_id)
