"""Two ways to make the database hold still."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import DEFAULT_DB_ALIAS, OperationalError, connection, connections, transaction

from core.backups import schema

LOCK_TRIES = 5


@contextmanager
def snapshot() -> Iterator[None]:
    """Every query sees the same moment, and writers carry on. Inside a transaction, its locks must see to that."""
    database: Any = connections[DEFAULT_DB_ALIAS]
    if database.in_atomic_block:
        yield
    elif database.vendor == "postgresql":
        with transaction.atomic(), database.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
    else:
        database.ensure_connection()
        usual, database.transaction_mode = database.transaction_mode, "DEFERRED"  # the usual takes the write lock
        try:
            with transaction.atomic():
                yield
        finally:
            database.transaction_mode = usual


@contextmanager
def sole_writer() -> Iterator[None]:
    """A transaction that every other writer waits for. Readers carry on, and see nothing of it until it ends."""
    with transaction.atomic():
        if connection.vendor == "postgresql":
            _lock_tables()
        yield


def _lock_tables() -> None:
    # Writers begin with one of these two, so holding them first keeps new ones out of the way.
    tables = dict.fromkeys(["core_user", "core_campaign", *(model._meta.db_table for model in schema.models())])
    for tries_left in reversed(range(LOCK_TRIES)):
        try:
            with transaction.atomic(), connection.cursor() as cursor:
                cursor.execute(f"LOCK TABLE {', '.join(map(connection.ops.quote_name, tables))} IN EXCLUSIVE MODE")
            return
        except OperationalError:  # a deadlock with a write that was under way
            if not tries_left:
                raise
