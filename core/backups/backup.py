"""A backup: every row of every table, as they were at one moment."""

import hashlib
import os
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from core.backups import rows
from core.backups.manifest import MANIFEST, Format, Manifest, parse
from core.backups.snapshots import snapshot
from core.backups.stored import Stored
from core.backups.writer import writing
from core.errors import Invalid
from core.files.archives import DAMAGE

BACKUP = Format("musterbook-backup", 1, "Musterbook backup")
UNFINISHED = ".unfinished"
# Every journalled write renews a campaign's or a user's revision, so these small tables speak for all the others.
TELLTALES = ("core.campaign", "core.token", "core.user")


def back_up(path: Path, database: Stored) -> int:
    """Returns the number of rows."""
    with (
        _whole_or_not_at_all(path) as file,
        snapshot(),
        writing(file, BACKUP, about={"state": state(database)}, migrations=database.migrations) as writer,
    ):
        for model in database.models:
            writer.add(model._base_manager.order_by("pk"))
    return sum(table.rows for table in writer.tables.values())


def state(database: Stored) -> str:
    """A digest that changes with anything worth backing up."""
    digest = hashlib.sha256(rows.encode(sorted(database.migrations)))
    for model in database.models:
        if model._meta.label_lower in TELLTALES:
            for row in rows.fetch(model._base_manager.order_by("pk")):
                digest.update(rows.encode(list(row.values())))
    return digest.hexdigest()


def manifest_of(path: Path) -> Manifest | None:
    """None unless it is a backup whose checksums all hold."""
    with suppress(Invalid, KeyError, RuntimeError, *DAMAGE), zipfile.ZipFile(path) as archive:
        manifest = parse(archive.read(MANIFEST), BACKUP)
        return None if archive.testzip() else manifest
    return None


@contextmanager
def _whole_or_not_at_all(path: Path) -> Iterator[IO[bytes]]:
    """The file gets its name only once it is on the disk. Only its owner can read it."""
    handle, name = tempfile.mkstemp(UNFINISHED, f"{path.name}.", path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
    with suppress(OSError):  # Windows cannot open a folder, and need not
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
