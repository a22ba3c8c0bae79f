"""Reads a file of rows, one row at a time, as rows of today's models."""

import json
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from django.db.models import Model

from core import limits
from core.backups import schema
from core.backups.manifest import MANIFEST, Damaged, Foreign, Format, parse, part_name
from core.backups.rows import Row, columns, decoder
from core.backups.sources import Source, check_tables
from core.errors import TooLarge
from core.files.archives import BOUNDED_METHODS, DAMAGE, ENCRYPTED

MANIFEST_BYTES = limits.MEGABYTE


@contextmanager
def reading(file: IO[bytes], kind: Format, *, most_bytes: int | None = None) -> Iterator[Source]:
    """Refuses a foreign, damaged or newer file with `Invalid`. Give an upload `most_bytes`, for its unpacked size."""
    try:
        archive = zipfile.ZipFile(file)
    except DAMAGE:
        file.seek(0)
        raise (Damaged("it is cut short") if file.read(2) == b"PK" else Foreign(kind)) from None
    with archive:
        source = _Packed(archive, kind, most_bytes)
        if set(source.manifest.migrations) == schema.shipped():
            check_tables(source.manifest, schema.models())
            yield source
        else:
            from core.backups.upgrades import upgraded  # the migrations' machinery is large, and seldom needed

            with upgraded(source) as current:
                yield current


class _Packed:
    def __init__(self, archive: zipfile.ZipFile, kind: Format, most_bytes: int | None) -> None:
        self._archive = archive
        self._row_bytes = -1 if most_bytes is None else limits.WHOLE_FILE_BYTES
        if MANIFEST not in archive.namelist():
            raise Foreign(kind)
        with self._open(MANIFEST) as part:
            self.manifest = parse(part.read(MANIFEST_BYTES), kind)
        if most_bytes is not None and sum(each.file_size for each in archive.infolist()) > most_bytes:
            raise TooLarge(f"Once unpacked, a {kind.title} may be at most {most_bytes // limits.MEGABYTE} MB.")

    def rows(self, model: type[Model]) -> Iterator[Row]:
        label, fields, count = model._meta.label_lower, columns(model), 0
        if (table := self.manifest.tables.get(label)) is None:
            return
        decoders = [(name, decoder(fields[name])) for name in table.columns]
        for count, line in enumerate(self._lines(label), 1):
            try:
                values = json.loads(line, parse_constant=int)  # which refuses NaN
                row = {name: decode(value) for (name, decode), value in zip(decoders, values, strict=True)}
            except (ValueError, TypeError, ArithmeticError, RecursionError):
                raise Damaged(f"row {count:,} of {label} cannot be read") from None
            yield row
        if count != table.rows:
            raise Damaged(f"{label} has {count:,} rows, and should have {table.rows:,}")

    def _lines(self, label: str) -> Iterator[bytes]:
        with self._open(part_name(label)) as part:
            while line := part.readline(self._row_bytes):
                if len(line) == self._row_bytes:
                    raise TooLarge(f"A row of {label} may be at most {self._row_bytes // limits.MEGABYTE} MB.")
                yield line

    @contextmanager
    def _open(self, name: str) -> Iterator[IO[bytes]]:
        try:
            entry = self._archive.getinfo(name)
        except KeyError:
            raise Damaged(f"{name} is missing") from None
        if entry.flag_bits & ENCRYPTED or entry.compress_type not in BOUNDED_METHODS:
            raise Damaged(f"{name} has been packed again in an unusual way")
        try:
            with self._archive.open(entry) as part:
                yield part
        except DAMAGE:
            raise Damaged(f"{name} cannot be unpacked") from None
