from getpass import getpass
from typing import Any

from axes.utils import reset
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from core.accounts.services import check_password
from core.errors import Invalid
from core.users.models import User


class Command(BaseCommand):
    help = "Set a new password for an account, and lift any lock on signing in."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        if User._meta.db_table not in connection.introspection.table_names():
            raise CommandError("This database has no accounts. Set MUSTERBOOK_HOME or DATABASE_URL as for serve.")
        try:
            user = User.objects.get_by_natural_key(name)
            password = getpass(f"New password for {user}: ")
            check_password(password)
        except User.DoesNotExist:
            raise CommandError(f"There is no account called {name!r}.") from None
        except (EOFError, KeyboardInterrupt):
            raise CommandError("No password was given, so nothing is changed.") from None
        except Invalid as error:
            raise CommandError(error.message) from None
        user.set_password(password)
        user.save(update_fields=["password"])
        reset(username=user.folded_username)
        self.stdout.write(f"The password of {user} is changed.")
