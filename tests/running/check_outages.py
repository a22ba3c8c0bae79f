"""Drills with real processes: a killed server, a disk that takes no more, a restarted Postgres, and moving house.

They run only when named: `python3 scripts/test tests/running/check_outages.py`.
"""

import json
import os
import random
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from uuid import uuid4
from zipfile import ZipFile

import psutil
import psycopg
import pytest

from benchmarks.server import WAIT_SECONDS, isolated_environment, serving
from scripts import postgres
from tests.running.test_serve import MUSTERBOOK, SERVE, finish

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Needs signals and prlimit")

ONE_WORKER = [*SERVE, "--workers=1"]
KILLS = 3
WRITERS = 4
# Many times quicker than the migrations, which these drills are not about.
MAKE_TABLES = """
from django.core.management import call_command
from django.db import connection
from django.apps import apps
with connection.schema_editor() as editor:
    for model in apps.get_models():
        editor.create_model(model)
call_command("migrate", fake=True, verbosity=0)
"""


def prepared(folder, url=""):
    environment = isolated_environment(folder, url) | {"MUSTERBOOK_OPEN_SIGNUP": "1"}
    done = finish([*MUSTERBOOK, "shell", "--no-imports", "--command", MAKE_TABLES], environment)
    assert done.returncode == 0, done.stderr
    return environment


@pytest.fixture
def own_postgres():
    if not (programs := postgres.find_programs()):
        pytest.skip("Postgres is not installed")
    with postgres.throwaway_server(programs) as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def either(request, tmp_path):
    url = request.getfixturevalue("own_postgres") if request.param == "postgres" else ""
    return prepared(tmp_path, url)


class Table:
    """Writers who make characters from a template, which is dozens of rows in several tables each time."""

    def __init__(self, server):
        server.sign_up("gm")
        self.server, self.sent, self.acknowledged, self.refusals = server, [], set(), set()
        self.campaign = server.api("campaigns/", name="Grey Lancers", date="3067-03-01")["id"]
        assert self.make()

    def move_to(self, server):
        self.server.url = server.url

    def make(self, name=None):
        if name is None:
            self.sent.append(name := uuid4().hex)
        body = json.dumps({"name": name, "campaign": self.campaign, "template": "Hot Shot"}).encode()
        headers = {"Content-Type": "application/json", "Idempotency-Key": name}
        try:
            self.server.fetch("/api/v1/characters/", body, headers)
        except HTTPError as reply:
            self.refusals.add((reply.code, json.load(reply)["errors"][0]["code"]))
            return False
        except (OSError, HTTPException):
            return False
        self.acknowledged.add(name)
        return True

    @contextmanager
    def writing(self):
        def write():
            while not stop.is_set() and self.make():
                pass

        stop, goal, deadline = threading.Event(), len(self.acknowledged) + WRITERS, time.monotonic() + WAIT_SECONDS
        with ThreadPoolExecutor(WRITERS) as pool:
            writers = [pool.submit(write) for _ in range(WRITERS)]
            try:
                while len(self.acknowledged) < goal:
                    assert time.monotonic() < deadline, self.refusals
                    time.sleep(0.01)
                time.sleep(random.random() / 2)
                yield
            finally:
                stop.set()
        for writer in writers:
            writer.result()

    def listed(self, path):
        reply = self.server.api(f"{path}?campaign={self.campaign}")
        rows = reply["results"]
        while reply["next"]:
            reply = self.server.api(reply["next"].partition("/api/v1/")[2])
            rows += reply["results"]
        return rows

    def check(self):
        """Nothing acknowledged is lost, nothing is half there, and what is sent again is done once."""
        characters = self.listed("characters/")
        names = {each["name"] for each in characters}
        assert self.acknowledged <= names
        sheets = [self.server.api(f"characters/{each['id']}/sheet/") for each in characters]
        assert len({tuple(len(sheet[part]) for part in ("skills", "traits", "gear")) for sheet in sheets}) == 1
        texts = [entry["text"] for entry in self.listed("journal/")]
        assert all(sum(name in text for text in texts) == (name in names) for name in self.sent)
        unanswered = set(self.sent) - self.acknowledged
        print(f"{len(self.acknowledged)} acknowledged; {len(unanswered)} not, of which {len(unanswered & names)} saved")
        assert all(self.make(name) for name in unanswered)
        assert sorted(each["name"] for each in self.listed("characters/")) == sorted(self.sent)


def refused(call, *arguments, **form):
    with pytest.raises(HTTPError) as caught:
        call(*arguments, **form)
    assert caught.value.code == 503
    return caught.value.read().decode()


def test_a_killed_server_loses_nothing_acknowledged_and_leaves_nothing_half_done(tmp_path, either):
    table = None
    for kills_left in range(KILLS, -1, -1):
        with serving(ONE_WORKER, tmp_path, either) as server:
            table = table or Table(server)
            table.move_to(server)
            table.check()
            if kills_left:
                with table.writing():
                    os.killpg(server.process.pid, signal.SIGKILL)  # the session that `serving` began
    assert not table.refusals
    assert either["DATABASE_URL"] or list(tmp_path.glob("data/backups/*-rolling.zip"))


def test_a_disk_that_takes_no_more_is_named_and_recovered_from(tmp_path):
    with serving(ONE_WORKER, tmp_path, prepared(tmp_path)) as server:
        table, (worker,) = Table(server), server.workers()
        usual = worker.rlimit(psutil.RLIMIT_FSIZE)
        with table.writing():
            worker.rlimit(psutil.RLIMIT_FSIZE, (100_000, usual[1]))
            time.sleep(1)
        assert not table.make()
        assert table.refusals == {(503, "disk_failed")}
        assert "may be full" in refused(server.submit, "/campaigns/new/", name="No", date="3067-03-01", _key="once")
        home = server.fetch("/")
        assert b"Grey Lancers" in home
        assert "messages=" not in server.cookie
        worker.rlimit(psutil.RLIMIT_FSIZE, usual)
        table.check()
        assert server.workers() == [worker]


@pytest.mark.parametrize(("mode", "seconds_away"), [("fast", 0), ("immediate", 35)])
def test_a_restarted_postgres_is_named_and_recovered_from(tmp_path, own_postgres, mode, seconds_away):
    with psycopg.connect(own_postgres) as database:
        data = Path(database.execute("SHOW data_directory").fetchone()[0])

    def control(*arguments):
        command = [postgres.find_programs() / "pg_ctl", "--wait", f"--pgdata={data}", f"--log={data}/log", *arguments]
        user = postgres.UNPRIVILEGED_USER if os.geteuid() == 0 else None
        subprocess.run(command, cwd=data, user=user, check=True, stdout=subprocess.DEVNULL)

    with serving(ONE_WORKER, tmp_path, prepared(tmp_path, own_postgres)) as server:
        table, workers = Table(server), server.workers()
        with table.writing():
            control("stop", f"--mode={mode}")
            stopped = time.monotonic()
        assert table.refusals == {(503, "database_unreachable")}
        asked = time.monotonic()
        assert "cannot be reached" in refused(server.fetch, "/account/")
        print(f"A page was refused after {time.monotonic() - asked:.1f} s")
        time.sleep(max(0, stopped + seconds_away - time.monotonic()))
        control("start")
        started = time.monotonic()
        assert table.make()
        print(f"The first write after the start took {time.monotonic() - started:.1f} s")
        table.check()
        with table.writing():
            pass
        control("restart", f"--mode={mode}")  # while the server is idle, and so holds connections that are dead
        started = time.monotonic()
        assert table.make()
        print(f"The first write after an unnoticed restart took {time.monotonic() - started:.1f} s")
        assert server.workers() == workers


def test_everything_moves_to_postgres_and_back_under_running_servers(tmp_path, own_postgres):
    def run(server, *command):
        done = finish([*MUSTERBOOK, *command], server.env)
        assert done.returncode == 0, done.stderr

    def tables(file):
        with ZipFile(file) as archive:
            listed = json.loads(archive.read("manifest.json"))["tables"]
            return {
                label: [
                    dict(zip(table["columns"], json.loads(line), strict=True)) | {"revision": None}
                    for line in archive.open(f"rows/{label}.jsonl")
                ]
                for label, table in listed.items()
            }

    (there := tmp_path / "club").mkdir()
    first, second, third, busy = (tmp_path / f"{name}.zip" for name in ("first", "second", "third", "busy"))
    with (
        serving(ONE_WORKER, tmp_path, prepared(tmp_path)) as laptop,
        serving(ONE_WORKER, there, prepared(there, own_postgres)) as club,
    ):
        table = Table(laptop)
        sheet = f"characters/{table.listed('characters/')[0]['id']}/sheet/"
        laptop.fetch("/api/v1/campaigns/sample/", b"{}", {"Content-Type": "application/json"})
        with table.writing():
            run(laptop, "backup", first)
        assert not table.refusals
        with (others := Table(club)).writing():
            run(club, "backup", busy)
            run(club, "restore", first, "--replace")
        (replaced,) = there.glob("data/backups/*-before-restore.zip")
        assert others.acknowledged <= {row["name"] for row in tables(replaced)["characters.character"]}
        print(f"Writers who were overtaken by the restore got {others.refusals}")
        run(club, "backup", second)
        assert tables(second) == tables(first)

        club.token, before = laptop.token, laptop.api(sheet)
        assert club.api(sheet)["skills"] == before["skills"]
        club.api(sheet.replace("sheet/", "condition/"), "PATCH", damage=1)
        laptop.api(sheet.replace("sheet/", "condition/"), "PATCH", damage=3)
        assert all(laptop.api(sheet) != before for _ in range(10))
        run(laptop, "restore", second, "--replace")
        assert all(laptop.api(sheet) == before for _ in range(10))
        run(laptop, "backup", third)
        assert tables(third) == tables(first)
