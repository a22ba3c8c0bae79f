import logging
import runpy

import pytest
from django.core import checks
from django.test import Client, RequestFactory

from config import hosting
from core.web import logs
from core.web.proxies import client_address
from tests.support import PASSWORD

DOCUMENTED = {"MUSTERBOOK_URL": "https://club.test/", "MUSTERBOOK_PROXIES": "1"}
FORWARDED = {"Host": "club.test", "X-Forwarded-Proto": "https"}


@pytest.fixture
def hosted(monkeypatch, settings):
    """The settings that the manual gives for a club server."""
    for name, value in DOCUMENTED.items():
        monkeypatch.setenv(name, value)
    for name, value in runpy.run_path(str(settings.PACKAGE / "settings.py")).items():
        if name.startswith(("SECURE_", "SESSION_", "CSRF_", "ALLOWED_", "SILENCED_", "PROXIES", "PUBLIC_")):
            setattr(settings, name, value)


@pytest.fixture
def log(caplog):
    caplog.handler.setFormatter(logs.Discreet())
    caplog.set_level(logging.INFO, "musterbook.access")
    return caplog


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MUSTERBOOK_URL", "club.test"),
        ("MUSTERBOOK_URL", "https://club.test/muster"),
        ("MUSTERBOOK_URL", "https://club.test:port"),
        ("MUSTERBOOK_HOSTS", "https://club.test"),
        ("MUSTERBOOK_HOSTS", "club.test:8000"),
        ("MUSTERBOOK_PROXIES", "yes"),
        ("MUSTERBOOK_OPEN_SIGNUP", "maybe"),
        ("MUSTERBOOK_CORS_ORIGINS", "overlay.test"),
        ("DATABASE_URL", "mysql://me:hunter2@db/muster"),
        ("DATABASE_URL", "postgres://me:hunter2#@db/muster"),
        ("DATABASE_URL", "hunter2"),
    ],
)
def test_a_bad_setting_is_named_without_its_password(name, value):
    with pytest.raises(hosting.BadSetting, match=name) as refusal:
        hosting.read({name: value})
    assert "hunter2" not in str(refusal.value)


def test_the_documented_settings_pass_the_security_checks(hosted):
    findings = checks.run_checks(tags=[checks.Tags.security], include_deployment_checks=True)
    assert [each.id for each in findings if not each.is_silenced()] == []


@pytest.mark.parametrize(
    ("proxies", "forwarded", "address"),
    [
        (0, "192.0.2.1", "127.0.0.1"),
        (1, "192.0.2.1", "192.0.2.1"),
        (1, "192.0.2.66, 192.0.2.1:4711", "192.0.2.1"),
        (2, "192.0.2.66, [2001:db8::1]:80, 192.0.2.9", "2001:db8::1"),
        (2, "192.0.2.1", "127.0.0.1"),
        (1, "nonsense", "127.0.0.1"),
        (1, "", "127.0.0.1"),
    ],
)
def test_only_what_trusted_proxies_added_tells_the_address(settings, proxies, forwarded, address):
    settings.PROXIES = proxies
    assert client_address(RequestFactory().get("/", headers={"X-Forwarded-For": forwarded})) == address


def test_behind_a_proxy_all_is_https_and_one_guesser_locks_out_nobody_else(hosted, gm, settings, log):
    def sign_in(address, password):
        browser = Client(headers=FORWARDED | {"X-Forwarded-For": address})
        return browser.post("/sign-in/", {"username": "gm", "password": password})

    assert Client().get("/sign-in/")["Location"] == "https://club.test/sign-in/"
    assert Client().get("/healthz", headers={"Host": "127.0.0.1"}).status_code == 200
    for _ in range(settings.AXES_FAILURE_LIMIT):
        sign_in("192.0.2.66", "a wrong guess")
    assert sign_in("192.0.2.1, 192.0.2.66", PASSWORD).status_code == 429
    assert "locked after too many failures: POST /sign-in/ user=- from=192.0.2.66" in log.text
    welcome = sign_in("192.0.2.1", PASSWORD)
    assert welcome.cookies["sessionid"]["secure"]
    assert welcome["Strict-Transport-Security"] == "max-age=31536000"


@pytest.mark.one_database
def test_the_log_tells_route_and_user_and_no_secret(gm, campaign, mara, log, monkeypatch):
    def crash(*args, **kwargs):
        raise RuntimeError(f"Cannot use {gm.token if kwargs else args[0]}")

    code = campaign["invite"]
    monkeypatch.setattr("core.accounts.views.find_invite", crash)
    monkeypatch.setattr("core.accounts.services.Viewer", lambda user: crash(user=user))
    monkeypatch.setattr(logs, "SLOW_SECONDS", 0)
    gm.client.raise_request_exception = gm.browser.raise_request_exception = False
    gm.browser.get(f"/join/{code}/")
    gm.browser.get(f"/join/{code}/mistyped/?next={code}")
    gm.browser.get(f"/characters/{mara['id']}/")
    gm.post("tokens/", 500, name="bot", campaign=campaign["id"])
    Client(enforce_csrf_checks=True).post(f"/reset/{code}/", {"new_password": PASSWORD})
    Client().get("/", headers={"Host": "elsewhere.test"})

    for line in (
        "Internal Server Error: GET /join/<code>/ user=",
        ": POST /api/v1/tokens/ user=gm from=127.0.0.1\nTraceback",
        f"s: GET /characters/{mara['id']}/ user=gm",
        "(CSRF cookie not set.): POST /reset/<code>/",
        "'elsewhere.test'. If that is this server, add it to MUSTERBOOK_HOSTS",
    ):
        assert line in log.text
    assert not [secret for secret in (code, gm.token, PASSWORD) if secret in log.text]
