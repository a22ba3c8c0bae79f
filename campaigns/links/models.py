from django.db import models

from campaigns.links.rules import ADDRESS_LENGTH
from core.records import Record


class Link(Record):
    """A row that points to a thing of any kind. Check it with `selectors.chosen` and read it with `follow`."""

    target = models.CharField(max_length=ADDRESS_LENGTH, db_index=True, help_text="An address, as in character:ID.")

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.target
