from dataclasses import replace

from django.db import models
from django.utils import timezone

from characters.identity.models import Character
from characters.sheet.rules import Gait
from combat.fighters.rules import Stance
from core import limits
from core.access.claims import Claim
from core.access.models import Campaign
from core.records import NamedRecord, Subject, choices


class Encounter(NamedRecord):
    campaign = models.ForeignKey(Campaign, models.PROTECT, related_name="encounters")
    hidden = models.BooleanField(default=False)
    turn = models.PositiveIntegerField(default=0, help_text="0 until initiative is first rolled.")
    ended = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    @property
    def stage(self) -> str:
        return "Ended" if self.ended else f"Turn {self.turn}" if self.turn else "Setting up"

    def claim(self) -> Claim:
        return Claim(self.campaign_id, public=not self.hidden, archived=self.archived)


class Combatant(NamedRecord):
    """A character's place in one fight. Its wounds and ammunition stay on the character."""

    encounter = models.ForeignKey(Encounter, models.PROTECT, related_name="combatants")
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    number = models.PositiveIntegerField()
    side = models.CharField(max_length=limits.NAME_LENGTH)
    hidden = models.BooleanField(default=False)

    initiative = models.SmallIntegerField(null=True)
    # RFL as it was when initiative was set, so that the order needs no sheets and holds for the turn.
    tie_break = models.SmallIntegerField(default=0)
    # Whose turn it is follows from this and the order, so removing someone cannot skip a turn.
    acted = models.BooleanField(default=False)

    gait = models.CharField(max_length=10, choices=choices(Gait), blank=True)
    moved_m = models.PositiveIntegerField(default=0)
    prone = models.BooleanField(default=False)
    sprints = models.PositiveIntegerField(default=0)

    # The last attack, which the screen offers again.
    last_target = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    last_weapon = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    last_range_m = models.DecimalField(max_digits=8, decimal_places=2, null=True)
    last_cover = models.CharField(max_length=10, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["encounter", "number"], name="combatants_are_numbered"),
            models.UniqueConstraint(
                fields=["encounter", "character"],
                condition=models.Q(archived=False),
                name="one_place_per_character",
            ),
        ]

    @property
    def stance(self) -> Stance:
        return Stance(Gait(self.gait) if self.gait else None, self.moved_m, self.prone)

    def subject(self) -> Subject:
        return Subject(Encounter, self.encounter_id)

    def claim(self) -> Claim:
        outer = self.encounter.claim()
        shown = outer.public and not self.hidden
        gone = outer.archived or self.archived or self.character.archived
        owner_id = self.character.owner_id if outer.public else None
        return replace(outer, owner_id=owner_id, public=shown, archived=gone)
