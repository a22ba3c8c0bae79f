import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from core.access.models import Campaign
from core.backups.backup import BACKUP
from core.backups.failures import reported
from core.backups.reader import reading
from core.backups.restore import restore
from core.backups.stored import stored
from core.management.starting import only_migrator
from core.users.models import User


class Command(BaseCommand):
    help = "Replace everything with a backup, after backing up what is there. The server may keep running."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a backup from this or any earlier release")
        parser.add_argument("--replace", action="store_true", help="replace what is there without asking")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        with reported("Nothing was restored."), file.open("rb") as content, reading(content, BACKUP) as source:
            made_at, database = source.manifest.made_at, stored()
            if database.has_accounts() and not replace:
                _confirm(made_at)
            if database.outdated:
                with only_migrator():
                    call_command("migrate", verbosity=0, interactive=False, stdout=self.stdout)
            replaced = restore(source)
        accounts, campaigns = User.objects.count(), Campaign.objects.count()
        self.stdout.write(f"Restored the backup of {made_at}. Accounts: {accounts:,}. Campaigns: {campaigns:,}.")
        if replaced:
            self.stdout.write(f"What it replaced is in {replaced}")


def _confirm(made_at: str) -> None:
    warning = f"This replaces every account and campaign in {connection.settings_dict['NAME']}"
    if not sys.stdin.isatty():
        raise CommandError(f"{warning}. Add --replace to go ahead.")
    with suppress(EOFError, KeyboardInterrupt):
        if input(f"{warning} with the backup of {made_at}. Type yes to go ahead: ").strip().casefold() == "yes":
            return
    raise CommandError("Nothing was restored.")
