from dataclasses import fields

from django.db import models

from characters.health.rules.wounds import Condition
from characters.identity.models import Character, CharacterPart


class Vitals(CharacterPart):
    """A character's present condition. It outlasts the fight that caused it."""

    character = models.OneToOneField(Character, models.PROTECT, related_name="vitals")
    damage = models.PositiveIntegerField(default=0)
    fatigue = models.PositiveIntegerField(default=0)
    stunned = models.BooleanField(default=False)
    bleeding = models.BooleanField(default=False)
    unconscious = models.BooleanField(default=False)
    dead = models.BooleanField(default=False)
    edge_burned = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Vitals of {self.character}"

    @property
    def condition(self) -> Condition:
        return Condition(*(getattr(self, field.name) for field in fields(Condition)))
