from django.db import models

from core.records import Record


class Image(Record):
    """A WebP picture. It lives in the database, so that one backup is everything."""

    content = models.BinaryField()

    def __str__(self) -> str:
        return f"Image {self.pk}"
