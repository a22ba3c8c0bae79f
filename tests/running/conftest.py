import os
import uuid
from contextlib import contextmanager
from urllib.parse import urlsplit

import psycopg
import pytest

from benchmarks.server import isolated_environment


@contextmanager
def empty_database(folder):
    """For a command in a process of its own: an empty database of the kind that the suite is running on."""
    url = os.environ.get("DATABASE_URL", "")
    if not url.startswith("postgres"):
        yield isolated_environment(folder)
        return
    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        yield isolated_environment(folder, urlsplit(url)._replace(path=f"/{name}").geturl())
        server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def environment(tmp_path):
    with empty_database(tmp_path) as variables:
        yield variables


@pytest.fixture(scope="session")
def shared_home(tmp_path_factory):
    """An environment for commands whose data does not matter, so that only the first of them migrates."""
    return isolated_environment(tmp_path_factory.mktemp("shared"))
