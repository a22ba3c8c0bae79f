from getpass import getpass
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection
from django.urls import reverse

from core.accounts import passwords
from core.errors import Invalid
from core.users.models import User

USUAL_ADDRESS = "http://127.0.0.1:8000"


class Command(BaseCommand):
    help = "Set a new password for an account, end its sessions and tokens, and lift any lock on signing in."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--link", action="store_true", help="print a one-time link, for its owner to choose one")

    def handle(self, *args: Any, name: str, link: bool, **options: Any) -> None:
        if User._meta.db_table not in connection.introspection.table_names():
            raise CommandError("This database has no accounts. Set MUSTERBOOK_HOME or DATABASE_URL as for serve.")
        try:
            user = User.objects.get_by_natural_key(name)
        except User.DoesNotExist:
            raise CommandError(f"There is no account called {name!r}.") from None
        (self._print_link if link else self._ask)(user)

    def _ask(self, user: User) -> None:
        try:
            passwords.reset_password(user, getpass(f"New password for {user}: "))
        except (EOFError, KeyboardInterrupt):
            raise CommandError("No password was given, so nothing is changed.") from None
        except Invalid as error:
            raise CommandError(error.message) from None
        self.stdout.write(f"The password of {user} is changed. Their sessions and tokens have ended.")

    def _print_link(self, user: User) -> None:
        path = reverse("password-reset", args=[passwords.reset_code(user)])
        self.stdout.write(
            f"Give this to {user} alone. It works once, within {settings.PASSWORD_RESET_TIMEOUT // 3600} hours:"
        )
        self.stdout.write((settings.PUBLIC_URL or USUAL_ADDRESS) + path)
        if not settings.PUBLIC_URL:
            self.stdout.write(f"If they reach Musterbook at another address, put that in place of {USUAL_ADDRESS}.")
