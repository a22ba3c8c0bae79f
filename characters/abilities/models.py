from django.db import models
from django.utils import timezone

from characters.abilities.rules.book import PILOT_ABILITIES, Held
from characters.identity.models import KEY_LENGTH, Character, CharacterPart
from core import limits
from core.access.homebrew import Brewed
from core.rulebook.homebrew import kept
from core.rulebook.marks import Mark


class Ability(CharacterPart, Brewed):
    """A special pilot ability. Its price is also an XP line, which stays if the ability is given up."""

    lasting = True

    character = models.ForeignKey(Character, models.PROTECT, related_name="abilities")
    key = models.CharField(max_length=KEY_LENGTH)
    about = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    search_name = models.TextField(editable=False)
    paid = models.PositiveIntegerField(default=0)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["at", "id"]
        verbose_name_plural = "abilities"

    def __str__(self) -> str:
        return self.held.name

    @property
    def held(self) -> Held:
        return Held(kept(self.character.house.catalogue(PILOT_ABILITIES), self.key, self.homebrew), self.about)

    @property
    def mark(self) -> Mark | None:
        return self.held.kind.homebrew
