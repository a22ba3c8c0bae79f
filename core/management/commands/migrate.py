from typing import Any

from django.core.management.commands import migrate
from django.db import connection

from core.backups import folder
from core.backups.failures import reported
from core.backups.stored import stored


class Command(migrate.Command):
    """Django's, which first refuses a newer release's database, and backs up the laptop's."""

    def handle(self, *args: Any, **options: Any) -> None:
        with reported():
            database = stored()
        changes = (database.outdated or options["app_label"]) and not (options["plan"] or options["check_unapplied"])
        if changes and connection.vendor == "sqlite":
            with reported("The database is not updated, because it could not be backed up first."):
                if database.has_accounts():
                    path = folder.up_to_date(folder.BEFORE_MIGRATION, database)
                    self.stdout.write(f"Updating the database. It is backed up in {path}")
        super().handle(*args, **options)
