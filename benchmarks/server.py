"""The real server in a process of its own, on loopback. The tests of the commands use it too."""

import json
import os
import socket
import subprocess
import time
import urllib.parse
import urllib.request
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from http.cookiejar import CookieJar
from pathlib import Path
from typing import Any

import psutil

LOOPBACK = "127.0.0.1"
PASSWORD = "correct horse battery"
WAIT_SECONDS = 120
BOUNDARY = "a7c1f0e9d2b84c56"


class Server:
    """A running server, and one visitor who keeps cookies and a token."""

    def __init__(self, process: subprocess.Popen[bytes], port: int, log: Path, env: Mapping[str, str]) -> None:
        self.process, self.port, self.log, self.env = process, port, log, env
        self.url = f"http://{LOOPBACK}:{port}"
        self.token = self.username = ""
        self._cookies = CookieJar()
        self._opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(self._cookies)
        )

    @property
    def credentials(self) -> dict[str, str]:
        return {"Authorization": f"Token {self.token}"} if self.token else {}

    @property
    def cookie(self) -> str:
        return "; ".join(f"{each.name}={each.value}" for each in self._cookies)

    def header(self, path: str, name: str) -> str:
        request = urllib.request.Request(self.url + path, headers=self.credentials)
        with self._opener.open(request, timeout=WAIT_SECONDS) as reply:
            return str(reply.headers[name])

    def fetch(
        self, path: str, data: bytes | None = None, headers: Mapping[str, str] | None = None, method: str | None = None
    ) -> bytes:
        """The reply's body. An error status raises HTTPError."""
        request = urllib.request.Request(self.url + path, data, {**self.credentials, **(headers or {})}, method=method)
        with self._opener.open(request, timeout=WAIT_SECONDS) as reply:
            return bytes(reply.read())

    def api(self, path: str, method: str | None = None, /, **body: object) -> Any:
        """By default, a POST if there is a body, and otherwise a GET."""
        data = json.dumps(body).encode() if body else None
        return json.loads(self.fetch(f"/api/v1/{path}", data, {"Content-Type": "application/json"}, method))

    def upload(self, path: str, name: str, file: bytes, headers: Mapping[str, str] | None = None, **form: str) -> bytes:
        """Posts a file to the API."""
        parts = {f'name="{key}"': value.encode() for key, value in form.items()}
        body = b"".join(
            f"--{BOUNDARY}\r\nContent-Disposition: form-data; {part}\r\n\r\n".encode() + value + b"\r\n"
            for part, value in (parts | {f'name="file"; filename="{name}"': file}).items()
        )
        headers = {"Content-Type": f"multipart/form-data; boundary={BOUNDARY}", **(headers or {})}
        return self.fetch(f"/api/v1/{path}", body + f"--{BOUNDARY}--\r\n".encode(), headers)

    def submit(self, path: str, **form: str) -> bytes:
        """Posts a form, as a browser that has already loaded a page would."""
        (csrf,) = [cookie.value for cookie in self._cookies if cookie.name == "csrftoken"]
        return self.fetch(path, urllib.parse.urlencode({**form, "csrfmiddlewaretoken": csrf}).encode())

    def sign_up(self, name: str) -> None:
        """Makes an account and signs in to the API and the pages. It needs MUSTERBOOK_OPEN_SIGNUP."""
        self.username = name
        self.token = self.api("accounts/", username=name, password=PASSWORD)["token"]
        self.fetch("/sign-in/")
        self.submit("/sign-in/", username=name, password=PASSWORD)

    def workers(self) -> list[psutil.Process]:
        children = psutil.Process(self.process.pid).children(recursive=True)
        return [child for child in children if "--multiprocessing-fork" in child.cmdline()]

    def output(self) -> str:
        return self.log.read_text(errors="replace")


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


def isolated_environment(folder: Path, database_url: str = "") -> dict[str, str]:
    """This process's environment, without anything that could lead a server to real data."""
    ours = ("MUSTERBOOK_", "DJANGO_", "PYTHONPATH")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return inherited | {"MUSTERBOOK_HOME": str(folder / "data"), "DATABASE_URL": database_url}


@contextmanager
def serving(command: Sequence[str | Path], folder: Path, env: Mapping[str, str]) -> Iterator[Server]:
    """Runs a `serve` command in `folder` until the block ends."""
    port, log = free_port(), folder / "server.log"
    arguments = [*command, "--no-browser", "--port", str(port)]
    with log.open("wb") as output:
        process = subprocess.Popen(arguments, cwd=folder, env=env, stdout=output, stderr=output, start_new_session=True)
    try:
        server = Server(process, port, log, env)
        _wait_until_healthy(server)
        yield server
    finally:
        process.terminate()
        process.wait(WAIT_SECONDS)


def _wait_until_healthy(server: Server) -> None:
    deadline = time.monotonic() + WAIT_SECONDS
    while server.process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError):
            server.fetch("/healthz")
            return
        time.sleep(0.1)
    raise RuntimeError(f"The server did not come up:\n{server.output()}")
