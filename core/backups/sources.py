"""What an opened file of rows offers, whichever release wrote it."""

from collections.abc import Iterator
from typing import Protocol

from django.db.models import Model

from core.backups.manifest import Damaged, Manifest
from core.backups.rows import Row, columns


class Source(Protocol):
    manifest: Manifest

    def rows(self, model: type[Model]) -> Iterator[Row]:
        """In the order of their keys, if they were written so, and none for a table that the file lacks.

        May be read more than once. Each value is of its column's type.
        Damage may only show at the last row, so store them in a transaction.
        """


def check_tables(manifest: Manifest, models: list[type[Model]]) -> None:
    known = {model._meta.label_lower: model for model in models}
    for label, table in manifest.tables.items():
        if label not in known or sorted(table.columns) != list(columns(known[label])):
            raise Damaged(f"its table {label[:80]!r} is not as its release wrote it")
