"""Brings an older release's rows up to date, by running the real migrations on them in a scratch database."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from django.db import DEFAULT_DB_ALIAS, DataError, IntegrityError, connections, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model
from django.db.utils import ConnectionHandler

from core.backups import schema
from core.backups.manifest import Damaged, Manifest, TooNew
from core.backups.rows import Row, fetch, insert
from core.backups.sources import Source, check_tables

SCRATCH = "scratch"


class _Scratch(DatabaseWrapper):
    def __init__(self, path: Path) -> None:
        options = {"init_command": "PRAGMA synchronous=OFF; PRAGMA journal_mode=MEMORY"}
        settings = {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": options}
        super().__init__(ConnectionHandler({DEFAULT_DB_ALIAS: settings}).settings[DEFAULT_DB_ALIAS])

    # A file may hold part of a database. Whoever stores its rows checks what they point to.
    def check_constraints(self, table_names: object = None) -> None:
        pass

    def enable_constraint_checking(self) -> None:
        pass


@dataclass
class _Upgraded:
    manifest: Manifest

    def rows(self, model: type[Model]) -> Iterator[Row]:
        return fetch(model._base_manager.using(SCRATCH))


@contextmanager
def upgraded(source: Source) -> Iterator[Source]:
    with tempfile.TemporaryDirectory(prefix="musterbook-") as folder:
        with closing(scratch := _Scratch(Path(folder) / "scratch.sqlite3")):
            with _as_default(scratch):
                _load(source, scratch)
                executor = MigrationExecutor(scratch)
                executor.migrate([key for key in executor.loader.graph.leaf_nodes() if key[0] in schema.APPS])
            connections[SCRATCH] = scratch
            try:
                yield _Upgraded(source.manifest)
            finally:
                del connections[SCRATCH]


@contextmanager
def _as_default(scratch: _Scratch) -> Iterator[None]:
    """For this thread alone. A migration that names no database must not reach the real one."""
    real = connections[DEFAULT_DB_ALIAS]
    connections[DEFAULT_DB_ALIAS] = scratch
    try:
        yield
    finally:
        connections[DEFAULT_DB_ALIAS] = real


def _load(source: Source, scratch: _Scratch) -> None:
    manifest, executor = source.manifest, MigrationExecutor(scratch)
    if schema.unknown(manifest.migrations, executor.loader):
        raise TooNew(manifest.release)
    models = schema.models(executor.migrate(schema.nodes(manifest.migrations, executor.loader)).apps)
    check_tables(manifest, models)
    scratch.disable_constraint_checking()
    with transaction.atomic():
        for model in models:
            try:
                model._base_manager.all()._raw_delete(DEFAULT_DB_ALIAS)  # what a migration put there is in the file too
                insert(model, source.rows(model))
            except (IntegrityError, DataError, ArithmeticError, UnicodeError):
                raise Damaged(f"the rows of {model._meta.label_lower} do not fit their table") from None
