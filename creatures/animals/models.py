from django.db import models

from characters.identity.models import KEY_LENGTH, Character, CharacterPart
from creatures.blocks.models import StoredBlock


class Animal(CharacterPart):
    """What makes a `Character` row a creature. That row gives it a name, an owner, wounds and a place in fights."""

    lasting = False

    character = models.OneToOneField(Character, models.PROTECT, related_name="animal")
    # Its own from the start, so that nothing done to the species afterwards reaches it.
    block = models.ForeignKey(StoredBlock, models.PROTECT, related_name="+")
    species_id = models.UUIDField(help_text="Of the book's or of a campaign's, which may since have been deleted.")
    tamable = models.BooleanField(default=True)
    wild = models.BooleanField(default=True, help_text="Whether taming costs it a point of WIL.")
    sickens_on = models.DateField(null=True, help_text="Set while a Susceptible animal is away from its homeworld.")

    def __str__(self) -> str:
        return self.block.name


class Schooling(CharacterPart):
    """How far an animal has come in a training program, whoever taught it."""

    lasting = False

    character = models.ForeignKey(Character, models.PROTECT, related_name="schoolings")
    program = models.CharField(max_length=KEY_LENGTH)
    xp = models.PositiveIntegerField(default=0)
    finished = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint("character", "program", name="one_schooling_for_a_program")]

    def __str__(self) -> str:
        return f"{self.program}, {self.xp} XP"
