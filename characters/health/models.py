from dataclasses import fields

from django.db import models
from django.utils import timezone

from characters.gear.models import WEAR_FIELDS
from characters.health.rules import injuries
from characters.health.rules.ailments import AILMENTS
from characters.health.rules.anatomy import Side
from characters.health.rules.vitality import Condition
from characters.identity.models import KEY_LENGTH, Character, CharacterPart
from core.records import choices

INJURY_STATE = ("points", "minutes_left", "diagnosed", "treated", "permanent", "place")


class Vitals(CharacterPart):
    """A character's present condition. It outlasts the fight that caused it."""

    lasting = False

    character = models.OneToOneField(Character, models.PROTECT, related_name="vitals")
    damage = models.PositiveIntegerField(default=0)
    fatigue = models.PositiveIntegerField(default=0)
    stunned = models.BooleanField(default=False)
    bleeding = models.BooleanField(default=False)
    unconscious = models.BooleanField(default=False)
    dead = models.BooleanField(default=False)
    edge_burned = models.PositiveIntegerField(default=0)
    dressed = models.BooleanField(default=False)
    operated = models.BooleanField(default=False)
    days_rested = models.PositiveSmallIntegerField(default=0)
    left_handed = models.BooleanField(default=False)
    rage_spent = models.BooleanField(default=False)
    # The points of BAR that a creature's natural armor has lost.
    melee_wear = models.PositiveSmallIntegerField(default=0)
    ballistic_wear = models.PositiveSmallIntegerField(default=0)
    energy_wear = models.PositiveSmallIntegerField(default=0)
    explosive_wear = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return f"Vitals of {self.character}"

    @property
    def condition(self) -> Condition:
        return Condition(*(getattr(self, field.name) for field in fields(Condition)))

    @property
    def wear(self) -> tuple[int, ...]:
        return tuple(getattr(self, name) for name in WEAR_FIELDS)


class Injury(CharacterPart):
    """A wound, a passing effect, an illness or a dose that is upon a character."""

    lasting = False

    character = models.ForeignKey(Character, models.PROTECT, related_name="injuries")
    key = models.CharField(max_length=KEY_LENGTH)
    side = models.CharField(max_length=5, choices=choices(Side), blank=True)
    place = models.CharField(max_length=KEY_LENGTH, blank=True, help_text="A creature's own word for the site.")
    points = models.PositiveIntegerField(default=1)
    minutes_left = models.BigIntegerField(default=0)
    diagnosed = models.BooleanField(default=False)
    treated = models.BooleanField(default=False)
    permanent = models.BooleanField(default=False)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["at", "key", "id"]
        verbose_name_plural = "injuries"

    def __str__(self) -> str:
        return self.value.name

    @property
    def value(self) -> injuries.Injury:
        state = {name: getattr(self, name) for name in INJURY_STATE}
        state["minutes_left"] = max(0, self.minutes_left)
        return injuries.Injury(AILMENTS[self.key], Side(self.side) if self.side else None, id=self.pk, **state)


def injury_values(injury: injuries.Injury) -> dict[str, object]:
    return {"key": injury.ailment.key, "side": str(injury.side or "")} | {n: getattr(injury, n) for n in INJURY_STATE}
