from django.db import models
from django.utils import timezone

from characters.identity.models import KEY_LENGTH, Character, CharacterPart
from characters.stats.rules import refs
from characters.stats.rules.refs import Ref, StatKind
from core import limits
from core.access.homebrew import Brewed
from core.rulebook.marks import Mark


class XpAward(CharacterPart):
    """XP earned. The starting budget becomes one when the character enters play."""

    lasting = False

    character = models.ForeignKey(Character, models.PROTECT, related_name="xp_awards")
    xp = models.IntegerField()
    reason = models.CharField(max_length=limits.NAME_LENGTH)
    date = models.DateField(null=True)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["at", "-xp"]

    def __str__(self) -> str:
        return self.reason


class Lesson(CharacterPart, Brewed):
    """A spell of training. A failed one takes its time too, and a bare success counts although it gives no XP."""

    lasting = False

    character = models.ForeignKey(Character, models.PROTECT, related_name="lessons")
    key = models.CharField(max_length=KEY_LENGTH)
    about = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    level = models.PositiveSmallIntegerField(help_text="The level that it prepares for.")
    teacher = models.CharField(max_length=limits.NAME_LENGTH, help_text="As the pupil's player knows them.")
    margin = models.SmallIntegerField()
    xp = models.PositiveIntegerField()
    date = models.DateField(null=True)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-at", "id"]

    def __str__(self) -> str:
        return self.ref.name

    @property
    def ref(self) -> Ref:
        return refs.stored(StatKind.SKILL, self.key, self.about, self.homebrew)

    @property
    def mark(self) -> Mark | None:
        return self.ref.at(self.character.house).homebrew

    @property
    def success(self) -> bool:
        return self.margin >= 0
