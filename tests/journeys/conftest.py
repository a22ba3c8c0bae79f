"""Journeys drive the real server in Chromium: a GM at a laptop and a player on a phone."""

import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.journeys.steps import sign_up

ROOT = Path(__file__).parents[2]
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
PATIENCE_MS = 20_000
LAPTOP = {"viewport": {"width": 1366, "height": 860}}
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def serving(home, **environment):
    """Start `musterbook serve` and yield the address that it prints."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("DJANGO_", "DATABASE_", "MUSTERBOOK_"))}
    command = [sys.executable, ROOT / "manage.py", "serve", "--no-browser", "--workers=1", f"--port={port}"]
    env = inherited | environment | {"MUSTERBOOK_HOME": str(home)}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            printed = re.search(r"http://\S+", process.stdout.readline())[0]
            _wait_for(port, process)
            yield printed
        finally:
            process.terminate()


def _wait_for(port, process):
    while process.poll() is None:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    pytest.fail("The server stopped before it listened.")


@pytest.fixture
def first_run(tmp_path):
    with serving(tmp_path) as welcome_url:
        yield welcome_url


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home"), MUSTERBOOK_OPEN_SIGNUP="1") as welcome_url:
        yield welcome_url.partition("/welcome/")[0]


# Per module, because Django refuses the database to a thread in which Playwright's event loop is running.
@pytest.fixture(scope="module")
def chromium():
    path = os.environ.get("MUSTERBOOK_CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        pytest.skip("Chromium is not installed.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@contextmanager
def _device(chromium, options):
    """A page that fails its test on a script error, a breach of the security policy or a server error."""
    faults = []
    with chromium.new_context(**options) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        context.on("response", lambda reply: reply.status == 500 and faults.append(reply.url))
        yield context.new_page()
    assert faults == []


@pytest.fixture
def laptop(chromium):
    with _device(chromium, LAPTOP) as page:
        yield page


@pytest.fixture
def phone(chromium):
    with _device(chromium, PHONE) as page:
        yield page


@pytest.fixture
def table(site, laptop, phone):
    """The sample campaign, with its GM on the laptop and a new player's Hot Shot on the phone."""
    laptop.goto(f"{site}/sign-up/")
    sign_up(laptop, f"gm-{secrets.token_hex(3)}")
    laptop.get_by_role("button", name="Open a sample campaign").click()
    laptop.get_by_role("link", name="Open", exact=True).click()
    laptop.wait_for_url("**/encounters/*/")
    fight = laptop.url
    laptop.get_by_role("link", name="Campaign", exact=True).click()
    laptop.get_by_role("link", name="Show the invite").click()
    invite = laptop.get_by_label("Invite link").input_value()
    phone.goto(invite)
    sign_up(phone, f"player-{secrets.token_hex(3)}")
    phone.get_by_role("link", name="Build one").click()
    phone.get_by_label("Name").fill("Zoë Kell")
    phone.get_by_role("button", name="Hot Shot").click()
    phone.wait_for_url("**/build/")
    campaign, character = laptop.url.removesuffix("people/"), phone.url.removesuffix("build/")
    return SimpleNamespace(site=site, campaign=campaign, fight=fight, character=character, invite=invite)
