"""Reads an uploaded archive, checks it and gives it fresh ids, all before any lock is taken. It waits on disk."""

import pickle
import sqlite3
import tempfile
import weakref
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import islice
from typing import IO, Any
from uuid import UUID

from django.conf import settings
from django.db import models
from django.db.models import Model

from campaigns.archives.contents import ARCHIVE, holders
from campaigns.archives.ids import FreshIds
from campaigns.archives.values import fits
from core.access.models import Campaign
from core.backups.manifest import Damaged
from core.backups.reader import reading
from core.backups.rows import Row, columns
from core.backups.sources import Source
from core.errors import Refusal, TooLarge
from core.files.uploads import FIELD
from core.users.models import USERNAME_LENGTH, User, fold_username
from creatures.animals.rules.dog import DOG
from creatures.species.rules import COMPENDIUM

MOST_PEOPLE = 2000


class Staged:
    """An archive's rows as they are to be stored, but for the journal's numbers, which the database gives."""

    def __init__(self) -> None:
        self.absent: dict[UUID, str] = {}  # the names of all but the importer, by their fresh ids
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        self._parts: dict[type[Model], tuple[int, int]] = {}
        weakref.finalize(self, self._file.close)

    def add(self, model: type[Model], rows: Iterator[Row]) -> None:
        start, count = self._file.tell(), 0
        for row in rows:
            pickle.dump(row, self._file)
            count += 1
        self._parts[model] = start, count

    def count(self, model: type[Model]) -> int:
        return self._parts[model][1]

    def rows(self, model: type[Model]) -> Iterator[Row]:
        """One model at a time."""
        start, count = self._parts[model]
        self._file.seek(start)
        return (pickle.load(self._file) for _ in range(count))  # only what `add` wrote


def staged(importer: User, file: IO[bytes]) -> Staged:
    """The upload keeps the result, so that it can be read ahead of the service that stores it."""
    if "staged" not in vars(file):
        try:
            with reading(file, ARCHIVE, most_bytes=settings.ARCHIVE_BYTES) as source, closing(_OwnIds()) as own:
                vars(file)["staged"] = _stage(importer, source, own)
        except Refusal as refusal:
            refusal.field = FIELD
            raise
    ready: Staged = vars(file)["staged"]
    return ready


class _OwnIds:
    """The ids of a file's rows. There may be millions, so they are kept in a database that lasts until it is closed."""

    def __init__(self) -> None:
        self._store = sqlite3.connect("")
        self._store.execute("CREATE TABLE ids (id BLOB PRIMARY KEY) WITHOUT ROWID")

    def gather(self, source: Source) -> None:
        for model in holders():
            if isinstance(columns(model)["id"], models.UUIDField):
                ids = ((row["id"].bytes,) for row in source.rows(model))
                self._store.executemany("INSERT OR IGNORE INTO ids VALUES (?)", ids)

    def __contains__(self, wanted: object) -> bool:
        found = isinstance(wanted, UUID) and self._store.execute("SELECT 1 FROM ids WHERE id = ?", [wanted.bytes])
        return bool(found and found.fetchone())

    def close(self) -> None:
        self._store.close()


def _stage(importer: User, source: Source, own: _OwnIds) -> Staged:
    names = {row["id"]: row["username"][:USERNAME_LENGTH] for row in islice(source.rows(User), MOST_PEOPLE + 1)}
    if len(names) > MOST_PEOPLE:
        raise TooLarge(f"An imported campaign may name at most {MOST_PEOPLE:,} people.")
    own.gather(source)
    same = {pk: importer.pk for pk, name in names.items() if fold_username(name) == importer.folded_username}
    ids = FreshIds(own=own, book={DOG.id, *(known.id for known in COMPENDIUM)})
    people = {pk: ids.of_row(pk) for pk in names} | same
    result = Staged()
    result.absent = {people[pk]: name for pk, name in names.items() if pk not in same}
    for model in holders():
        result.add(model, _renewed(source, model, ids, people))
    if result.count(Campaign) != 1:
        raise Damaged("it must hold exactly one campaign")
    return result


def _renewed(source: Source, model: type[Model], ids: FreshIds, people: dict[UUID, UUID]) -> Iterator[Row]:
    label, holder = model._meta.label_lower, holders()[model]
    steps = [(name, fits(field), _renewer(field, ids, people)) for name, field in columns(model).items()]
    for number, row in enumerate(source.rows(model), 1):
        if holder and row[holder.attname] is None:
            raise Damaged(f"row {number:,} of {label} lies outside the campaign")
        for name, fitting, renew in steps:
            if (value := row[name]) is None:
                continue
            if not fitting(value):
                raise Damaged(f"the {name} in row {number:,} of {label} does not fit its column")
            if renew:
                row[name] = renew(value)
                if row[name] is None:
                    raise Damaged(f"row {number:,} of {label} names someone who is not in the file")
        yield row


def _renewer(field: "models.Field[Any, Any]", ids: FreshIds, people: dict[UUID, UUID]) -> Callable[[Any], Any] | None:
    if isinstance(field, models.ForeignKey):
        if field.related_model is User:
            return people.get
        return ids.of_row if isinstance(field.target_field, models.UUIDField) else None
    if isinstance(field, models.UUIDField):
        return ids.of_row if field.name == "id" else ids.of_anything
    if isinstance(field, models.JSONField):
        return ids.in_json
    # A seed is any text, and must give the same world again.
    return ids.in_text if isinstance(field, models.CharField | models.TextField) and field.name != "seed" else None
