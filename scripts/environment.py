"""What the scripts share: the locked virtual environments, and running a program in one.

This file and the scripts keep to syntax that Python 3.6 reads, so that an old Python gets as far as the message.
"""

import hashlib
import importlib.util
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import NoReturn

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Musterbook needs Python 3.11 or later, and this is {sys.version.split()[0]}. See python.org/downloads.")

ROOT = Path(__file__).resolve().parent.parent
LOCKS = ROOT / "requirements"
ENVIRONMENTS = ROOT / ".venvs"
SET_UP_WAIT_SECONDS = 1800
STOP_WAIT_SECONDS = 3


def say(message: str) -> None:
    print(message, flush=True)


def prepare(name: str) -> Path:
    """The Python of the environment that holds requirements/NAME.txt, which is set up first if need be."""
    lock, folder = LOCKS / f"{name}.txt", ENVIRONMENTS / name
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    stamp = folder / "installed"
    wanted = f"{sys.implementation.cache_tag} {hashlib.sha256(lock.read_bytes()).hexdigest()}"
    ENVIRONMENTS.mkdir(exist_ok=True)
    # An SQLite transaction is the one file lock that the standard library has on every system.
    with closing(sqlite3.connect(ENVIRONMENTS / f"{name}.lock", timeout=SET_UP_WAIT_SECONDS)) as turn:
        turn.execute("BEGIN EXCLUSIVE")
        if not (python.exists() and stamp.exists() and stamp.read_text() == wanted):
            say(f"Setting up {folder}. This needs the internet, once.")
            stamp.unlink(missing_ok=True)
            _install(lock, folder, python)
            # Written last, so that a set-up which was cut short starts again.
            stamp.write_text(wanted)
    return python


def _install(lock: Path, folder: Path, python: Path) -> None:
    create: list[str | Path] = [sys.executable, "-m", "venv", "--clear", folder]
    install: list[str | Path]
    uv = shutil.which("uv")
    if uv:
        create.append("--without-pip")
        install = [uv, "pip", "install", "--python", python]
    elif importlib.util.find_spec("ensurepip"):
        # As with uv, a module is compiled when it is first imported, and most never are.
        install = [python, "-m", "pip", "install", "--disable-pip-version-check", "--no-compile"]
    else:
        sys.exit(
            "This Python came without pip's installer. On Debian or Ubuntu, run\n"
            f"    sudo apt install python3.{sys.version_info.minor}-venv\n"
            "or install uv, and then try again."
        )
    if run(create) or run([*install, "--quiet", "--require-hashes", "--only-binary", ":all:", "-r", lock]):
        sys.exit("The set-up failed for the reason above. Run the same command to try again.")


def exit_on_signals() -> None:
    """Makes a request to stop unwind the stack, so that whatever the script started is cleaned up."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        under_nohup = name == "SIGHUP" and number and signal.getsignal(number) == signal.SIG_IGN
        if number and not under_nohup:
            signal.signal(number, lambda received, _: sys.exit(128 + received))


def run(command: Sequence[str | Path], env: Mapping[str, str] | None = None) -> int:
    """Runs a program to its end, and returns its exit code as a shell would report it."""
    with subprocess.Popen(command, env=env) as child:
        try:
            code = child.wait()
        except SystemExit:
            _stop(child)
            raise
    return code if code >= 0 else 128 - code


def _stop(child: subprocess.Popen[bytes]) -> None:
    try:
        # Ctrl+C reaches the child by itself, and a second one would cut its own clean-up short.
        child.wait(STOP_WAIT_SECONDS)
    except subprocess.TimeoutExpired:
        child.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)


def become(command: Sequence[str | Path]) -> NoReturn:
    """Hands over to a program, which gets this script's signals and decides its exit code."""
    if sys.platform == "win32":
        # Windows has no exec, but it sends Ctrl+C to every process of the console.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(run(command))
    else:
        os.execv(command[0], tuple(command))


if __name__ == "__main__":
    exit_on_signals()
    prepare(sys.argv[1])
