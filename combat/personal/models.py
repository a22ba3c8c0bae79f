from uuid import UUID

from django.db import models
from django.utils import timezone

from combat.encounters.models import Combatant, Encounter
from core import limits
from core.records import Record, Subject


class InFight(Record):
    """What one journal entry did in a fight, kept so that it can be worked out again."""

    encounter_id: UUID
    entry_id = models.UUIDField(db_index=True)
    dice = models.JSONField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True

    def subject(self) -> Subject:
        return Subject(Encounter, self.encounter_id)


class Action(InFight):
    encounter = models.ForeignKey(Encounter, models.PROTECT, related_name="actions")
    combatant = models.ForeignKey(Combatant, models.PROTECT, null=True, related_name="+")
    type = models.CharField(max_length=20)
    typed = models.JSONField(help_text="Its input, as the API takes it.")
    edge_after = models.PositiveSmallIntegerField(default=0)
    rerolls = models.PositiveSmallIntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["combatant", "-at"])]

    def __str__(self) -> str:
        return self.type

    @property
    def burned_edge(self) -> bool:
        return bool(self.edge_after or self.rerolls or str(self.typed.get("edge", 0)) != "0")


class Hit(InFight):
    """A blow that landed. Its steps in the journal entry hold the target's state before it."""

    encounter = models.ForeignKey(Encounter, models.PROTECT, related_name="hits")
    dealt_in = models.UUIDField(help_text="The entry of the attack. After an Edge save, `entry_id` is the save's.")
    attacker = models.ForeignKey(Combatant, models.PROTECT, null=True, related_name="+")
    target = models.ForeignKey(Combatant, models.PROTECT, related_name="+")
    blow = models.JSONField()
    first_step = models.PositiveIntegerField()
    last_step = models.PositiveIntegerField()
    location = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    bar = models.PositiveSmallIntegerField()
    damage_before = models.PositiveIntegerField()
    damage = models.PositiveIntegerField()
    fatigue = models.PositiveIntegerField()
    armor_lost = models.PositiveSmallIntegerField(default=0, help_text="Points of tactical armor.")
    saved = models.BooleanField(default=False, help_text="Whether an Edge save was tried against it.")

    def __str__(self) -> str:
        return f"Hit on {self.target}"
