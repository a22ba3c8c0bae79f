"""The real settings, with a throwaway data folder and a fast password hash."""

import atexit
import gc
import os
import shutil
import tempfile

# Loading and requests make many objects, and at the default threshold the collector takes a tenth of the run.
gc.set_threshold(50_000, 20, 100)

os.environ["MUSTERBOOK_HOME"] = tempfile.mkdtemp(prefix="musterbook-tests-")
atexit.register(shutil.rmtree, os.environ["MUSTERBOOK_HOME"], ignore_errors=True)

from config.settings import *  # noqa: F403
from config.settings import DATABASES, HOME

OPEN_SIGNUP = False
PUBLIC_URL = ""
TEMPLATE_ROOM = 10**9  # the suite draws every page over and over
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise every test client would list all static files when it starts.
WHITENOISE_AUTOREFRESH = True

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, because threads cannot take turns on an in-memory database.
    DATABASES["default"]["TEST"] = {"NAME": HOME / "tests.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"
    # Parsing a wide join takes longer than running it, and the default keeps only 128.
    DATABASES["default"]["OPTIONS"]["cached_statements"] = 10_000
