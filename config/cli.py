"""The `musterbook` command, which is `manage.py` under another name."""

import gc
import os
import sys
from importlib import import_module

from django.core.management import execute_from_command_line

from config.hosting import BadSetting

USAGE = """\
Usage: musterbook COMMAND

  serve                 Start Musterbook (--port, --lan, --no-browser; see serve --help)
  backup FILE           Write everything to one file
  restore FILE          Replace everything with a backup
  reset-password NAME   Set a new password for an account, or with --link let its owner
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
    try:
        import_module("config.settings")  # Django would bury the message in a traceback
    except BadSetting as error:
        sys.exit(str(error))
    execute_from_command_line([program, arguments[0].replace("reset-password", "reset_password"), *arguments[1:]])
