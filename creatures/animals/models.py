from django.db import models

from characters.identity.models import Character, CharacterPart
from creatures.blocks.models import StoredBlock


class Animal(CharacterPart):
    """What makes a `Character` row a creature. That row gives it a name, an owner, wounds and a place in fights."""

    character = models.OneToOneField(Character, models.PROTECT, related_name="animal")
    # Its own from the start, so that nothing done to the species afterwards reaches it.
    block = models.ForeignKey(StoredBlock, models.PROTECT, related_name="+")
    species_id = models.UUIDField(help_text="Of the book's or of a campaign's, which may since have been deleted.")

    def __str__(self) -> str:
        return self.block.name
