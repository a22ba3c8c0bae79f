"""The scripts, in a stand-in checkout whose lock is empty, so that nothing is downloaded."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))

needs_shell = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for uv is a shell script")


class Checkout:
    def __init__(self, folder):
        self.folder = folder
        shutil.copytree(ROOT / "scripts", folder / "scripts")
        self.write("requirements/runtime.txt", "")
        self.write("requirements/dev.txt", "")
        self.write("manage.py", "import sys; print(sys.argv[1:]); sys.exit(7)")
        self.write("scripts/postgres.py", "def find_programs(): return None")
        self.installer_exits(0)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        path.chmod(0o755)

    def installer_exits(self, code):
        self.write("bin/uv", f"#!/bin/sh\necho installing\nexit {code}\n")

    def run(self, script, *arguments, **variables):
        env = {**os.environ, "PATH": str(self.folder / "bin"), "CI": "", "MUSTERBOOK_CHROMIUM": "", **variables}
        command = [sys.executable, self.folder / "scripts" / script, *arguments]
        return subprocess.run(command, env=env, capture_output=True, text=True)


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


@needs_shell
def test_serve_passes_arguments_in_and_the_exit_code_out(checkout):
    done = checkout.run("serve", "--port", "8123")
    assert "['serve', '--port', '8123']" in done.stdout
    assert done.returncode == 7


@needs_shell
def test_set_up_is_repeated_only_when_the_lock_changes(checkout):
    assert "installing" in checkout.run("serve").stdout
    assert "installing" not in checkout.run("serve").stdout
    checkout.write("requirements/runtime.txt", "# changed")
    assert "installing" in checkout.run("serve").stdout


@needs_shell
def test_a_failed_set_up_starts_nothing_and_is_tried_again(checkout):
    checkout.installer_exits(1)
    failed = checkout.run("serve")
    assert failed.returncode == 1
    assert "set-up failed" in failed.stderr
    checkout.installer_exits(0)
    assert "installing" in checkout.run("serve").stdout


@needs_shell
@pytest.mark.parametrize(("pytest_code", "ci", "code"), [(0, "", 0), (1, "", 1), (5, "", 5), (0, "true", 1)])
def test_what_is_left_out_is_named_and_fails_only_in_ci(checkout, pytest_code, ci, code):
    checkout.write("pytest.py", f"raise SystemExit({pytest_code})")
    done = checkout.run("test", CI=ci)
    assert "Tests on Postgres: LEFT OUT" in done.stdout
    assert "Browser tests: LEFT OUT" in done.stdout
    assert done.returncode == code


@pytest.mark.parametrize(("name", "extra"), [("runtime", []), ("dev", PROJECT["dependency-groups"]["dev"])])
def test_the_lock_meets_pyproject_and_names_no_index(name, extra):
    lock = (ROOT / "requirements" / f"{name}.txt").read_text()
    pinned = dict(re.findall(r"^([\w.-]+)==(\S+)", lock, re.MULTILINE))
    for wanted in map(Requirement, PROJECT["project"]["dependencies"] + extra):
        version = pinned.get(canonicalize_name(wanted.name))
        assert version, f"{wanted} is not locked: run scripts/lock"
        assert version in wanted.specifier, f"{wanted} is locked at {version}: run scripts/lock"
    assert "://" not in lock
