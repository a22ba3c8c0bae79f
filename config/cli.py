"""The `musterbook` command, which is `manage.py` under another name."""

import gc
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
    # Loading and migrating make millions of objects, and by default the collector takes two fifths of a first start.
    gc.set_threshold(100_000)
    execute_from_command_line([program, arguments[0].replace("reset-password", "reset_password"), *arguments[1:]])
