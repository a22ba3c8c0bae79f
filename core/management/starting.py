"""What an instance does as it starts, besides serving."""

import logging
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.core import checks
from django.db import connection

logger = logging.getLogger("musterbook.start")

ADVISORY_LOCK = int.from_bytes(b"muster")
PAUSE_SECONDS = 0.2


@contextmanager
def only_migrator() -> Iterator[None]:
    """Instances that start at once take turns, so the second finds nothing to migrate. A crash frees the lock."""
    if connection.vendor == "postgresql":
        _wait_for(lambda: _advisory("pg_try_advisory_lock"))
        try:
            yield
        finally:
            _advisory("pg_advisory_unlock")
    else:
        # An empty database beside ours is a file lock that works on every system.
        with closing(sqlite3.connect(f"{connection.settings_dict['NAME']}-starting", timeout=0)) as lock:
            _wait_for(lambda: _take(lock))
            yield


def _advisory(function: str) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(%s)", [ADVISORY_LOCK])
        return bool(cursor.fetchone()[0])


def _take(lock: sqlite3.Connection) -> bool:
    try:
        lock.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True


def _wait_for(take: Callable[[], bool]) -> None:
    if not take():
        logger.info("Another instance is updating the database. Waiting for it.")
        while not take():
            time.sleep(PAUSE_SECONDS)


def log_start(address: str, port: int, workers: int) -> None:
    database = connection.settings_dict
    where = f" on {database['HOST']}" if database["HOST"] else ""
    logger.info("Starting on %s port %s, workers: %s", address, port, workers)
    logger.info("Database: %s, %s%s", connection.display_name, database["NAME"], where)
    if settings.PUBLIC_URL or settings.PROXIES:
        logger.info("Public address: %s, proxies trusted: %s", settings.PUBLIC_URL or "not set", settings.PROXIES)
    if settings.SESSION_COOKIE_SECURE:
        if not settings.PROXIES:
            logger.warning("MUSTERBOOK_URL is HTTPS, which takes a proxy. Set MUSTERBOOK_PROXIES=1.")
        for finding in checks.run_checks(tags=[checks.Tags.security], include_deployment_checks=True):
            if not finding.is_silenced():
                logger.warning("%s", finding.msg)
