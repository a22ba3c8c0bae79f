from django.db import models

from characters.identity.models import KEY_LENGTH, Character, CharacterPart

FIELD_COLUMNS = ("first_field", "second_field", "third_field")


class LifeStage(CharacterPart):
    """A life module that a character took. Where its XP went is in their XP lines, under its slots."""

    lasting = True

    character = models.ForeignKey(Character, models.PROTECT, related_name="life_stages")
    position = models.PositiveSmallIntegerField()
    module = models.CharField(max_length=KEY_LENGTH)
    turn = models.PositiveSmallIntegerField(default=1)
    first_field = models.CharField(max_length=KEY_LENGTH, blank=True)
    second_field = models.CharField(max_length=KEY_LENGTH, blank=True)
    third_field = models.CharField(max_length=KEY_LENGTH, blank=True)
    event_roll = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["character", "module", "turn"], name="one_stage_each_turn")]

    def __str__(self) -> str:
        return self.module
