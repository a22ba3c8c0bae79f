"""Journeys drive the real server in Chromium: a GM at a laptop and a player on a phone."""

import os
import re
import secrets
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.server import isolated_environment, serving
from tests.journeys.steps import sign_up

SERVE = [sys.executable, Path(__file__).parents[2] / "manage.py", "serve", "--workers=1"]
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
PATIENCE_MS = 20_000
LAPTOP = {"viewport": {"width": 1366, "height": 860}}
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def _welcome_link(folder, **variables):
    """Start `musterbook serve` and yield the address that it prints."""
    with serving(SERVE, folder, isolated_environment(folder) | variables) as server:
        yield re.search(r"http://\S+", server.output())[0]


@pytest.fixture
def first_run(tmp_path):
    with _welcome_link(tmp_path) as welcome_url:
        yield welcome_url


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with _welcome_link(tmp_path_factory.mktemp("site"), MUSTERBOOK_OPEN_SIGNUP="1") as welcome_url:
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
