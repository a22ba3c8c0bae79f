"""A Postgres server that lasts as long as a `with` block."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROLE = "musterbook"
# Postgres refuses to run as root.
UNPRIVILEGED_USER = "nobody"


def find_programs() -> Path | None:
    """The folder with initdb and pg_ctl. Debian keeps them off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda each: float(each.parent.name), reverse=True)
    initdb = shutil.which("initdb", path=os.pathsep.join([*os.get_exec_path(), *map(str, debian)]))
    folder = Path(initdb).resolve().parent if initdb else None
    # Some client-only packages have initdb and no server.
    return folder if folder and shutil.which("postgres", path=folder) else None


@contextmanager
def throwaway_server(programs: Path, *settings: str) -> Iterator[str]:
    """Yields the server's DATABASE_URL."""
    user = UNPRIVILEGED_USER if sys.platform != "win32" and os.geteuid() == 0 else None
    password, port = secrets.token_hex(16), _free_port()
    with tempfile.TemporaryDirectory(prefix="musterbook-postgres-") as temporary:
        folder = Path(temporary)
        log = folder / "log"

        def call(program: str, arguments: str) -> None:
            # A file and not a pipe, which the server would inherit and hold open.
            with log.open("a") as output:
                command = [str(programs / program), "--pgdata=data", *arguments.split()]
                code = subprocess.call(command, cwd=folder, user=user, stdout=output, stderr=output)
            if code:
                sys.exit(f"Postgres's {program} failed:\n{log.read_text(errors='replace')}")

        (folder / "password").write_text(password)
        if user:
            shutil.chown(folder, user)
            shutil.chown(folder / "password", user)
        call("initdb", f"--username={ROLE} --pwfile=password --auth=scram-sha-256 -E UTF8 --no-locale --no-sync")
        with (folder / "data" / "postgresql.conf").open("a") as config:
            config.write(f"listen_addresses = '127.0.0.1'\nport = {port}\nunix_socket_directories = ''\nfsync = off\n")
            config.writelines(f"{setting}\n" for setting in settings)
        try:
            call("pg_ctl", "start --wait")
            yield f"postgres://{ROLE}:{password}@127.0.0.1:{port}/postgres"
        finally:
            if (folder / "data" / "postmaster.pid").exists():
                call("pg_ctl", "stop --wait --mode=immediate")


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
