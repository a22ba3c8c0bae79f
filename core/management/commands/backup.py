from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from core.backups.backup import back_up, manifest_of
from core.backups.failures import reported
from core.backups.stored import stored


class Command(BaseCommand):
    help = "Write everything to one file, which restores to SQLite or Postgres. The server may keep running."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="the file to write, such as musterbook.zip")
        parser.add_argument("--replace", action="store_true", help="write over an earlier backup of that name")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        with reported("No backup was written."):
            _check_target(file, replace)
            database = stored()
            if not database.has_accounts():
                raise CommandError("This database has no accounts. Set MUSTERBOOK_HOME or DATABASE_URL as for serve.")
            rows = back_up(file, database)
        self.stdout.write(f"Backed up {rows:,} rows to {file}. Keep it private: it holds every account and secret.")


def _check_target(file: Path, replace: bool) -> None:
    if file.is_dir():
        raise CommandError(f"{file} is a folder. Name a file, such as {file / 'musterbook.zip'}.")
    if not file.parent.is_dir():
        raise CommandError(f"There is no folder {file.parent}.")
    if file.exists() and not replace:
        raise CommandError(f"{file} is already there. Choose another name, or add --replace.")
    if file.exists() and not (file.is_file() and manifest_of(file)):
        raise CommandError(f"{file} is not a sound Musterbook backup, so it is not replaced. Choose another name.")
