"""Writes a file of rows, one row at a time."""

import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import IO, Any

from django.db.models import Model, QuerySet
from django.utils import timezone

from core.backups import rows, schema
from core.backups.manifest import MANIFEST, Format, Manifest, Table, part_name, release


class Writer:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self.tables: dict[str, Table] = {}

    def add(self, queryset: QuerySet[Any]) -> None:
        self.add_rows(queryset.model, rows.fetch(queryset))

    def add_rows(self, model: type[Model], content: Iterable[rows.Row]) -> None:
        """For rows that are gathered from several queries, or altered on their way out. Once for each model."""
        label, columns, count = model._meta.label_lower, list(rows.columns(model)), 0
        assert label not in self.tables, label
        with self._archive.open(part_name(label), "w", force_zip64=True) as part:
            for row in content:
                part.write(rows.encode([row[name] for name in columns]))
                count += 1
        self.tables[label] = Table(columns, count)


@contextmanager
def writing(
    file: IO[bytes], kind: Format, *, about: Mapping[str, Any] | None = None, migrations: Iterable[str] | None = None
) -> Iterator[Writer]:
    """`migrations` is for rows that are not of today's models. The manifest comes last, so half a file has none."""
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
        yield (writer := Writer(archive))
        manifest = Manifest(
            format=kind.name,
            version=kind.version,
            release=release(),
            made_at=timezone.now().isoformat(timespec="seconds"),
            migrations=sorted(schema.shipped() if migrations is None else migrations),
            about=dict(about or {}),
            tables=writer.tables,
        )
        archive.writestr(MANIFEST, manifest.encode())
