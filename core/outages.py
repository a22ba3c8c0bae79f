"""Tells why the database or the disk failed."""

import errno
from collections.abc import Iterator

from django.db import InterfaceError, OperationalError

from core.errors import Busy, DiskFailed, DiskFull, Unavailable, Unreachable

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
# By the start of SQLite's name for an error, or of Postgres's code.
CAUSES: dict[str, type[Unavailable]] = {
    "SQLITE_FULL": DiskFull,
    "SQLITE_IOERR": DiskFailed,  # which is also how a quota shows
    "SQLITE_READONLY": DiskFailed,
    "SQLITE_CANTOPEN": DiskFailed,
    "53100": DiskFull,
    "58030": DiskFailed,
    "08": Unreachable,
    "57P": Unreachable,
}


def outage(error: BaseException | None) -> Unavailable | None:
    """None for any other error. The first failure decides, because rolling back after it often fails too."""
    if isinstance(error, OSError):
        return DiskFull() if error.errno in NO_ROOM else None
    if not isinstance(error, OperationalError | InterfaceError):
        return None
    causes = [cause for each in _chain(error) if (cause := _cause(each))]
    return causes[-1]() if causes else Busy()


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__context__


def _cause(error: BaseException) -> type[Unavailable] | None:
    code = getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", "")
    if code is None:  # Postgres's driver, with no word from its server
        return Unreachable
    return next((cause for start, cause in CAUSES.items() if code.startswith(start)), None)
