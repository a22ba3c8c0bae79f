"""The backups that Musterbook takes by itself, in the data folder. Only the rolling ones are ever deleted."""

import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from core.backups.backup import UNFINISHED, back_up, manifest_of, state
from core.backups.stored import Stored
from core.backups.thinning import surplus

ROLLING = "rolling"
BEFORE_MIGRATION = "before-migration"
BEFORE_RESTORE = "before-restore"
STAMP = "%Y-%m-%d-%H%M%SZ"
ABANDONED_SECONDS = 3600


def location() -> Path:
    return Path(settings.HOME) / "backups"


def listed(reason: str) -> dict[datetime, Path]:
    found = {}
    for path in location().glob(f"*-{reason}.zip"):
        with suppress(ValueError):  # renamed by someone, and so theirs
            found[datetime.strptime(path.name, f"{STAMP}-{reason}.zip").replace(tzinfo=UTC)] = path
    return found


def take(reason: str, database: Stored) -> Path:
    location().mkdir(mode=0o700, exist_ok=True)
    moment = timezone.now()
    while (path := location() / f"{moment:{STAMP}}-{reason}.zip").exists():
        moment += timedelta(seconds=1)
    back_up(path, database)
    return path


def up_to_date(reason: str, database: Stored) -> Path:
    """The latest backup, which is a new one if anything has changed or the last is damaged."""
    now = timezone.now()
    if past := [path for moment, path in sorted(listed(reason).items()) if moment <= now]:
        manifest = manifest_of(past[-1])
        if manifest and manifest.about.get("state") == state(database):
            return past[-1]
    return take(reason, database)


def thin() -> None:
    rolling = listed(ROLLING)
    for moment in surplus(rolling, timezone.now()):
        with suppress(OSError):  # on Windows, while it is being restored
            rolling[moment].unlink()
    for path in location().glob(f"*{UNFINISHED}"):
        with suppress(OSError):
            if path.stat().st_mtime < time.time() - ABANDONED_SECONDS:
                path.unlink()
