"""Brings an older release's rows up to date, by running the real migrations on them in a scratch database."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from django.db import DEFAULT_DB_ALIAS, DataError, IntegrityError, connections, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.exceptions import InconsistentMigrationHistory
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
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
        return fetch(model._base_manager.using(SCRATCH).order_by("pk"))


@contextmanager
def upgraded(source: Source) -> Iterator[Source]:
    with (
        tempfile.TemporaryDirectory(prefix="musterbook-") as folder,
        closing(_Scratch(Path(folder) / "scratch.sqlite3")) as scratch,
    ):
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


def _make_tables(manifest: Manifest, scratch: _Scratch) -> list[type[Model]]:
    """Straight from the models as the file's migrations left them, which is many times quicker than running those."""
    loader, recorder = MigrationLoader(scratch), MigrationRecorder(scratch)
    if schema.unknown(manifest.migrations, loader):
        raise TooNew(manifest.release)
    for app, _, name in (each.partition(".") for each in set(manifest.migrations)):
        migration = loader.disk_migrations.get((app, name))
        for key in [(app, name), *(migration.replaces if migration else ())]:
            recorder.record_applied(*key)
    loader.build_graph()  # again, as what is recorded decides between a squashed migration and its parts
    try:
        loader.check_consistent_history(scratch)
    except InconsistentMigrationHistory:
        raise Damaged("its list of migrations has gaps") from None
    models = schema.applied_models(loader)
    with scratch.schema_editor() as editor:
        for model in models:
            if not model._meta.auto_created:
                editor.create_model(model)
    return models


def _load(source: Source, scratch: _Scratch) -> None:
    models = _make_tables(source.manifest, scratch)
    check_tables(source.manifest, models)
    scratch.disable_constraint_checking()
    with transaction.atomic():
        for model in models:
            try:
                insert(model, source.rows(model))
            except (IntegrityError, DataError, ArithmeticError, UnicodeError):
                raise Damaged(f"the rows of {model._meta.label_lower} do not fit their table") from None
