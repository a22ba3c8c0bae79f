import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
import webbrowser
from contextlib import suppress
from ipaddress import ip_address
from typing import Any

import ifaddr
import segno
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection
from django.urls import reverse
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server.common import AbstractServer

from core.accounts.services import first_account_key
from core.backups import rolling
from core.backups.failures import reported
from core.management.starting import log_start, only_migrator
from core.management.tables import fill_empty_database

LOOPBACK = "127.0.0.1"
PORTS = range(1, 65536)
THREADS = 4
START_SECONDS = 30


class Command(BaseCommand):
    help = "Bring the database up to date, start the server and open the browser."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="default: 8000")
        where = parser.add_mutually_exclusive_group()
        where.add_argument("--lan", action="store_true", help="let phones on the same network in")
        where.add_argument("--bind", type=ip_address, metavar="ADDRESS", help="listen there, and open no browser")
        parser.add_argument("--no-browser", action="store_true", help="only print the address")
        parser.add_argument("--workers", type=int, default=2, help="default: 2; always 1 on Windows")

    def handle(self, *args: Any, port: int, lan: bool, no_browser: bool, workers: int, **options: Any) -> None:
        bind = options["bind"]
        host = str(bind or ("0.0.0.0" if lan else LOOPBACK))
        workers = 1 if sys.platform == "win32" else max(1, workers)
        _check_port(host, port)
        addresses = lan_addresses() if lan else []
        if lan and not addresses:
            raise CommandError("--lan found no network. Join one, or start a hotspot, and try again.")
        first_key = _prepare_database()
        log_start(host, port, workers)
        url = _own_address(host, port) + (reverse("first-account", args=[first_key]) if first_key else "/")
        self.stdout.write(f"{'Make the first account at' if first_key else 'Musterbook is at'} {url}")
        if lan:
            self._open_to_network(addresses, port)
        self.stdout.write(f"Data folder: {settings.HOME}. Stop with Ctrl+C.")
        self.stdout.flush()
        if not (no_browser or bind):
            threading.Thread(target=_open_browser, args=(url, port), daemon=True).start()
        # Otherwise glibc keeps a heap for each thread, although only one runs Python at a time.
        os.environ.setdefault("MALLOC_ARENA_MAX", "1")
        # Fresh workers, and not forks of this process, read the settings that --lan just changed.
        multiprocessing.set_start_method("spawn", force=True)
        server = Granian(
            "config.wsgi:application",
            address=host,
            port=port,
            interface=Interfaces.WSGI,
            workers=workers,
            blocking_threads=THREADS,
            websockets=False,
            log_level=LogLevels.warning,
            respawn_failed_workers=True,
            workers_kill_timeout=5,
        )
        _stop_with_terminal(server)
        if connection.vendor == "sqlite":
            server.on_startup(rolling.start)
        server.serve()

    def _open_to_network(self, addresses: list[str], port: int) -> None:
        os.environ["MUSTERBOOK_HOSTS"] = " ".join([os.environ.get("MUSTERBOOK_HOSTS", ""), *addresses])
        url = os.environ.setdefault("MUSTERBOOK_URL", f"http://{addresses[0]}:{port}")
        self.stdout.write(f"Phones on this network can open {url}")
        with suppress(UnicodeEncodeError):  # a console that cannot draw it still has the address
            segno.make_qr(url).terminal(compact=True)
        if len(addresses) > 1:
            self.stdout.write(f"If they cannot, set MUSTERBOOK_URL with another of: {', '.join(addresses)}")


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, with those typical of a home network first."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [each for each in found if not (ip_address(each).is_loopback or ip_address(each).is_link_local)]
    return sorted(usable, key=lambda each: (not each.startswith("192.168."), not each.startswith("10.")))


def _own_address(host: str, port: int) -> str:
    """Secure cookies work only at the public address, and a server that is not on loopback has no other."""
    local = host == LOOPBACK or ip_address(host).is_unspecified
    if settings.PUBLIC_URL and (settings.SESSION_COOKIE_SECURE or not local):
        return str(settings.PUBLIC_URL)
    name = LOOPBACK if host in (LOOPBACK, "0.0.0.0") else "::1" if local else host
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"


def _stop_with_terminal(server: AbstractServer[Any]) -> None:
    """Granian takes a hang-up as a request to reload, so it would outlive a closed window and keep the port."""
    if sys.platform != "win32":
        under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        handler = signal.SIG_IGN if under_nohup else server.signal_handler_interrupt
        server.on_startup(lambda: signal.signal(signal.SIGHUP, handler))


def _check_port(host: str, port: int) -> None:
    if port not in PORTS:
        raise CommandError(f"A port is a number from {PORTS[0]} to {PORTS[-1]}, not {port}.")
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        raise CommandError(f"Port {port} cannot be used on {host} ({error}). Choose another with --port.") from None


def _prepare_database() -> str | None:
    try:
        with reported(), only_migrator():
            fill_empty_database()
            call_command("migrate", verbosity=0, interactive=False)
            return first_account_key()
    finally:
        connection.close()
        getattr(connection, "close_pool", lambda: None)()


def _open_browser(url: str, port: int) -> None:
    deadline = time.monotonic() + START_SECONDS
    while time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection((LOOPBACK, port), timeout=1):
            webbrowser.open(url)
            return
        time.sleep(0.1)
