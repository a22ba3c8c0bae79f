from django.db import models

from characters.identity.models import Character, CharacterPart
from characters.workshop.rules.house import SURROUNDINGS
from core.records import choices


class Routine(CharacterPart):
    """How a character keeps their gear. Most need no row."""

    lasting = False

    character = models.OneToOneField(Character, models.PROTECT, related_name="routine")
    keeps_serviced = models.BooleanField(default=False)
    surroundings = models.CharField(
        max_length=10, choices=choices(SURROUNDINGS.options), blank=True, help_text="Empty for the campaign's."
    )

    def __str__(self) -> str:
        return f"How {self.character} keeps their gear"
