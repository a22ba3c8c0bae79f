"""Rolling backups, taken by the process that supervises the workers, which is otherwise idle."""

import logging
import threading
import time

from django.db import connection

from core.backups import folder
from core.backups.failures import explained
from core.backups.stored import stored
from core.errors import Refusal

logger = logging.getLogger(__name__)

MINUTES = 15


def start() -> None:
    threading.Thread(target=_keep_rolling, name="backups", daemon=True).start()


def roll() -> None:
    """A failure is logged, and stops neither the server nor the next try."""
    try:
        with explained():
            if (database := stored()).has_accounts():
                folder.up_to_date(folder.ROLLING, database)
                folder.thin()
    except Refusal as refusal:
        logger.error("No rolling backup was taken. %s", refusal.message)
    except Exception:
        logger.exception("No rolling backup was taken.")


def _keep_rolling() -> None:
    while True:
        roll()
        connection.close()
        time.sleep(MINUTES * 60)
