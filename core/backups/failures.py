"""Failures of the disk and the database, in words for whoever runs the server."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management.base import CommandError
from django.db import DatabaseError, InterfaceError, connection

from core.errors import DiskFull, Refusal, Unreachable
from core.outages import outage

CORRUPT = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except (OSError, DatabaseError, InterfaceError) as error:
        raise Refusal(_explanation(error)) from error


@contextmanager
def reported(outcome: str = "") -> Iterator[None]:
    """For a command: the cause and the outcome, in place of a traceback."""
    try:
        with explained():
            yield
    except Refusal as refusal:
        raise CommandError(f"{refusal.message} {outcome}".strip()) from refusal


def _explanation(error: Exception) -> str:
    cause, said = outage(error), " ".join(str(error).split()).rstrip(".")
    if isinstance(cause, DiskFull):
        return f"The disk is full ({said})."
    if isinstance(cause, Unreachable):
        return f"The database cannot be reached ({said})."
    if isinstance(error, OSError):
        return f"{error.filename or 'A file'} cannot be used ({error.strerror or said})."
    if getattr(error.__cause__, "sqlite_errorname", "").startswith(CORRUPT):
        return (
            f"The database is damaged ({said}). Stop the server, move {connection.settings_dict['NAME']} and its "
            "-wal and -shm files elsewhere, and restore a backup."
        )
    return f"The database failed ({said})."
