"""What every benchmark starts from."""

import secrets
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.server import Server, isolated_environment, serving

MANAGE = Path(__file__).resolve().parent.parent / "manage.py"


@dataclass(frozen=True, slots=True)
class Options:
    rounds: int
    seconds: int
    database_url: str


# Prints its figures, and returns the targets that it missed.
Benchmark = Callable[[Options], list[str]]


@contextmanager
def signed_in_server(options: Options) -> Iterator[Server]:
    """The real server with an empty data folder, and a new account, since a Postgres database is shared by all."""
    with tempfile.TemporaryDirectory(prefix="musterbook-benchmark-") as temporary:
        folder = Path(temporary)
        env = isolated_environment(folder, options.database_url)
        env |= {"DJANGO_SETTINGS_MODULE": "benchmarks.settings", "MUSTERBOOK_OPEN_SIGNUP": "1"}
        with serving([sys.executable, MANAGE, "serve"], folder, env) as server:
            server.sign_up(f"benchmark-{secrets.token_hex(4)}")
            yield server
