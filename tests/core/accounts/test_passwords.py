import io
import re
from datetime import datetime, timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth.tokens import default_token_generator
from django.core.management import call_command
from django.test import Client

from tests.support import PASSWORD, errors

NEW = "a different long phrase"


def signed_in(browser):
    return browser.get("/account/").status_code == 200


def printed_link(name):
    call_command("reset_password", name, link=True, stdout=(printed := io.StringIO()))
    return re.search(r"/reset/\S+", printed.getvalue())[0]


def test_a_change_keeps_this_browser_and_the_tokens_and_signs_the_others_out(gm, campaign, client):
    client.post("/sign-in/", {"username": "gm", "password": PASSWORD})
    assert "too short" in gm.submit("/account/password/", {"password": PASSWORD, "new_password": "abc"}).text
    assert signed_in(client)

    assert gm.submit("/account/password/", {"password": PASSWORD, "new_password": NEW, "_key": "k"}).status_code == 200

    assert client.get(f"/campaigns/{campaign['id']}/pulse/").status_code == 302
    assert (signed_in(gm.browser), signed_in(client)) == (True, False)
    gm.post("accounts/change-password/", 204, password=NEW, new_password=PASSWORD, revoke_tokens=True)
    gm.get("campaigns/", 401)
    assert not signed_in(gm.browser)


@pytest.mark.one_database
def test_guesses_at_the_present_password_are_limited_and_never_kept(gm, settings):
    form = {"password": "a wrong guess", "new_password": NEW}
    refused = gm.browser.post("/account/password/", form)
    assert "not your password" in refused.text
    assert NEW not in refused.text + AccessAttempt.objects.get().post_data
    for _ in range(settings.AXES_FAILURE_LIMIT):
        gm.submit("/account/password/", form)
    gm.post("accounts/change-password/", 429, password=PASSWORD, new_password=NEW)


@pytest.mark.one_database
@pytest.mark.parametrize(("route", "more"), [("change-password", {"new_password": NEW}), ("delete", {})])
def test_a_limited_token_cannot_touch_its_account(gm, campaign, route, more):
    key = gm.post("tokens/", name="bot", campaign=campaign["id"])["token"]
    reply = gm.call("POST", f"accounts/{route}/", {"password": PASSWORD, **more}, {"Authorization": f"Token {key}"})
    assert reply.status_code == 403


def test_the_hosts_link_works_once_and_ends_sessions_and_tokens(gm, client):
    assert signed_in(gm.browser)
    link = printed_link("GM")
    form = {"code": link, "new_password": NEW}
    assert "Choose a password" in client.get(link).text
    assert client.post(link, form | {"new_password": "password"}).status_code == 400

    client.post(link, form)

    assert (signed_in(client), signed_in(gm.browser)) == (True, False)
    gm.get("campaigns/", 401)
    assert "has been used" in Client().get(link).text
    assert Client().post(link, form).status_code == 400


@pytest.mark.one_database
def test_a_link_expires_and_opens_only_its_own_account(gm, outsider, monkeypatch):
    link = printed_link("gm")
    for code in (link.replace(gm.user.pk.hex, outsider.user.pk.hex), "junk", "-", f"{gm.user.pk.hex}-é-é"):
        assert "code" in errors(outsider.post("accounts/reset-password/", 400, code=code, new_password=NEW))
    with monkeypatch.context() as later:
        later.setattr(default_token_generator, "_now", lambda: datetime.now() + timedelta(hours=25))  # noqa: DTZ005
        outsider.post("accounts/reset-password/", 400, code=link, new_password=NEW)
    assert outsider.post("accounts/reset-password/", code=link, new_password=NEW)["username"] == "gm"
