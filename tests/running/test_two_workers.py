import json
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from benchmarks.server import LOOPBACK, WAIT_SECONDS, serving
from tests.running.test_serve import SERVE

MOST_TRIES = 2000


def line_to_each_worker(server, stack):
    """A kept-alive connection stays with the worker that took it, and the system can tell which that is."""
    lines = {}
    for _ in range(MOST_TRIES):
        line = HTTPConnection(LOOPBACK, server.port, timeout=WAIT_SECONDS)
        line.request("GET", "/healthz")
        line.getresponse().read()
        address = line.sock.getsockname()
        (pid,) = [each.pid for each in server.workers() if address in [held.raddr for held in each.net_connections()]]
        if pid in lines:
            line.close()
        else:
            lines[pid] = stack.enter_context(closing(line))
        if len(lines) == 2:
            return list(lines.values())
    pytest.fail("Only one worker answers.")


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere one worker may take every connection")
def test_what_one_worker_writes_the_other_shows_at_once(tmp_path, shared_home):
    with serving(SERVE, tmp_path, shared_home | {"MUSTERBOOK_OPEN_SIGNUP": "1"}) as server, ExitStack() as stack:
        server.token = server.api("accounts/", username="twins", password="correct horse battery")["token"]
        campaign = server.api("campaigns/", name="Grey Lancers", date="3067-03-01")["id"]
        mara = server.api("characters/", name="Mara", campaign=campaign, template="Hot Shot")["id"]
        server.api("gear/", character=mara, item="Revolver")
        writer, other = line_to_each_worker(server, stack)

        def call(line, method, path, **body):
            headers = server.credentials | {"Content-Type": "application/json"}
            line.request(method, f"/api/v1/{path}", json.dumps(body) if body else None, headers)
            reply = line.getresponse()
            assert reply.status < 300, reply.read()
            return json.load(reply), reply.headers["ETag"]

        def shown():
            """Both workers then remember it."""
            paths = f"characters/{mara}/sheet/", f"campaigns/{campaign}/party/"
            here, there = ([call(line, "GET", path) for path in paths] for line in (writer, other))
            assert here == there
            return here[0][0]

        revolver = {"campaign": campaign, "kind": "weapon", "name": "Revolver", "cells": {"cost": "7"}}
        before = shown()
        for method, path, body in (
            ("PATCH", f"characters/{mara}/condition/", {"damage": 3}),
            ("PATCH", f"campaigns/{campaign}/", {"house_rules": {"hero_hit_points": 3}}),
            ("POST", "homebrew/", revolver),
            ("POST", f"campaigns/{campaign}/advance/", {"to": "3068-03-02"}),
        ):
            receipt, _ = call(writer, method, path, **body)
            assert shown() != before, path
            call(other, "POST", f"journal/{receipt['entry']}/undo/")
            assert shown() == before, path
