"""Replaces everything in the database with a backup, in one transaction."""

from pathlib import Path
from uuid import uuid4

from django.db import DataError, IntegrityError, connection
from django.db.models import Model

from core.access.models import Campaign
from core.backups import folder, rows, schema
from core.backups.manifest import Damaged
from core.backups.snapshots import sole_writer
from core.backups.sources import Source
from core.backups.stored import stored
from core.errors import Invalid
from core.users.models import User


def restore(source: Source) -> Path | None:
    """Returns the backup of what was replaced. It is taken under the same lock, so no write can fall between."""
    database = stored()
    with sole_writer():
        replaced = folder.take(folder.BEFORE_RESTORE, database) if database.has_accounts() else None
        with connection.cursor() as cursor:
            for model in database.models:
                # Not TRUNCATE, which would stop readers, and empty a backup that is being taken.
                cursor.execute(f"DELETE FROM {connection.ops.quote_name(model._meta.db_table)}")
        for model in database.models:
            _load(model, source)
        try:
            connection.check_constraints([model._meta.db_table for model in database.models])
        except IntegrityError as error:
            raise Damaged(f"a row points to one that is missing ({_first_line(error)})") from None
        _renew_revisions()
        if connection.vendor == "postgresql":  # SQLite's counters follow the rows by themselves
            _advance_sequences()
    return replaced


def _load(model: type[Model], source: Source) -> None:
    try:
        rows.insert(model, source.rows(model))
    except (IntegrityError, DataError, ArithmeticError, UnicodeError) as error:
        raise Invalid(f"This database cannot hold a row of {model._meta.label_lower}: {_first_line(error)}") from None


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0]


def _renew_revisions() -> None:
    """So that open pages redraw, and no worker answers from what it remembers."""
    for scopes in (Campaign.objects, User.objects):
        for pk in list(scopes.values_list("pk", flat=True)):
            scopes.filter(pk=pk).update(revision=uuid4())


def _advance_sequences() -> None:
    """Never backwards, as Django's reset might: a sequence is not rolled back if the restore then fails."""
    quote = connection.ops.quote_name
    with connection.cursor() as cursor:
        for model in schema.models():
            if counted := model._meta.auto_field:
                table, column = quote(model._meta.db_table), str(counted.column)
                cursor.execute(
                    f"SELECT setval(counter, GREATEST(nextval(counter), (SELECT MAX({quote(column)}) FROM {table}))) "
                    "FROM pg_get_serial_sequence(%s, %s) AS counter",
                    [table, column],
                )
