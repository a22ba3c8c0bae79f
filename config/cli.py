"""The `musterbook` command, which is `manage.py` under another name."""

import os
import sys

from django.core.management import execute_from_command_line

USAGE = """\
Usage: musterbook COMMAND

  serve                 Start Musterbook (--port, --lan, --no-browser; see serve --help)
  reset-password NAME   Set a new password for an account
  help                  List Django's own commands, which work too
"""


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    program, *arguments = sys.argv
    if not arguments or arguments[0] in ("-h", "--help"):
        print(USAGE, end="")
        return
    execute_from_command_line([program, arguments[0].replace("reset-password", "reset_password"), *arguments[1:]])
