"""What every benchmark starts from."""

import secrets
import statistics
import sys
import tempfile
import time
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


def in_turns(options: Options, *cases: Callable[[], float]) -> list[float]:
    """The median of each case. They take turns, so that whatever else the machine does weighs on all alike."""
    rounds = [[case() for case in cases] for _ in range(options.rounds + 1)]
    return [statistics.median(times) for times in zip(*rounds[1:], strict=True)]  # the first round warms up


def milliseconds(work: Callable[[], object], times: int) -> float:
    """What one call of `work` takes, on average."""
    start = time.perf_counter()
    for _ in range(times):
        work()
    return (time.perf_counter() - start) * 1000 / times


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
