import os
import re
import signal
import socket
import subprocess
import sys
from pathlib import Path
from unittest import mock

import ifaddr
import pytest
from django.core.management import CommandError, call_command

from benchmarks.server import LOOPBACK, PASSWORD, WAIT_SECONDS, free_port, serving
from core.management.commands import serve

MUSTERBOOK = [sys.executable, Path(__file__).parents[2] / "manage.py"]
SERVE = [*MUSTERBOOK, "serve"]


def finish(command, environment):
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=WAIT_SECONDS)


def plug_in(monkeypatch, *addresses):
    adapters = [ifaddr.Adapter("eth", "eth", [ifaddr.IP(address, 24, "eth")]) for address in addresses]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def test_the_printed_link_makes_the_first_account_and_a_restart_keeps_it_signed_in(tmp_path, environment):
    command = [*SERVE, "--workers=1"]
    with serving(command, tmp_path, environment) as first:
        (link,) = re.findall(r"/welcome/\w+/", first.output())
        first.fetch(link)
        first.submit(link, username="Natasha", password=PASSWORD)
    with serving(command, tmp_path, environment) as second:
        assert "/welcome/" not in second.output()
        first.url = second.url
        assert b"Natasha" in first.fetch("/account/")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signals")
@pytest.mark.parametrize(
    ("name", "to_group"),
    [("SIGINT", True), ("SIGTERM", False), ("SIGHUP", True)],
    ids=["ctrl-c", "terminated", "window-closed"],
)
def test_stopping_leaves_no_worker(tmp_path, shared_home, name, to_group):
    # A suite run under nohup would pass its deafness to hang-ups on to the server.
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    try:
        with serving(SERVE, tmp_path, shared_home) as server:
            workers = server.workers()
            assert workers
            (os.killpg if to_group else os.kill)(server.process.pid, getattr(signal, name))
            assert server.process.wait(WAIT_SECONDS) == 0
            assert not any(worker.is_running() for worker in workers)
    finally:
        signal.signal(signal.SIGHUP, before)


def test_a_taken_port_is_named():
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(CommandError, match=f"Port {port} cannot be used"):
            call_command("serve", port=port)


@pytest.mark.parametrize("port", [-1, 0, 65536])
def test_an_impossible_port_is_refused(port):
    with pytest.raises(CommandError, match="from 1 to 65535"):
        call_command("serve", port=port)


def test_home_network_addresses_come_first_and_unreachable_ones_are_dropped(monkeypatch):
    plug_in(monkeypatch, "127.0.0.1", "172.17.0.1", "169.254.3.4", ("fe80::1", 0, 2), "10.0.0.5", "192.168.1.20")
    assert serve.lan_addresses() == ["192.168.1.20", "10.0.0.5", "172.17.0.1"]


def test_lan_without_a_network_says_so(monkeypatch):
    plug_in(monkeypatch, "127.0.0.1")
    with pytest.raises(CommandError, match="found no network"):
        call_command("serve", lan=True, port=free_port())


def test_lan_admits_this_computers_addresses_and_points_invites_at_the_likeliest(monkeypatch, capsys):
    plug_in(monkeypatch, "10.0.0.5", "192.168.1.20")
    monkeypatch.setattr(serve, "Granian", granian := mock.Mock())
    monkeypatch.setattr(serve, "multiprocessing", mock.Mock())
    monkeypatch.setattr(serve, "_prepare_database", lambda: None)
    port = free_port()
    with mock.patch.dict(os.environ, {"MUSTERBOOK_HOSTS": "club.test"}, clear=True):
        call_command("serve", lan=True, no_browser=True, port=port)
        assert os.environ["MUSTERBOOK_HOSTS"].split() == ["club.test", "192.168.1.20", "10.0.0.5"]
        assert os.environ["MUSTERBOOK_URL"] == f"http://192.168.1.20:{port}"
    assert granian.call_args.kwargs["address"] == "0.0.0.0"
    assert f"http://192.168.1.20:{port}" in capsys.readouterr().out


def test_reset_password_before_the_first_start_points_at_the_settings(environment):
    done = finish([*MUSTERBOOK, "reset-password", "gm"], environment)
    assert done.returncode == 1
    assert "This database has no accounts" in done.stderr
