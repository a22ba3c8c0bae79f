from unittest import mock

import pytest
from django.core.management import CommandError, call_command

from tests.support import PASSWORD

NEW_PASSWORD = "a different long phrase"


def reset(name, typed):
    with mock.patch("core.management.commands.reset_password.getpass", side_effect=[typed]):
        call_command("reset_password", name)


def sign_in(client, password):
    client.post("/sign-in/", {"username": "gm", "password": password})
    return "_auth_user_id" in client.session


def test_only_the_new_password_signs_in(gm, client):
    reset("GM", NEW_PASSWORD)
    assert not sign_in(client, PASSWORD)
    assert sign_in(client, NEW_PASSWORD)


def test_a_locked_account_can_sign_in_again(gm, client, settings):
    for _ in range(settings.AXES_FAILURE_LIMIT):
        sign_in(client, "a wrong guess")
    assert not sign_in(client, PASSWORD)
    reset("gm", NEW_PASSWORD)
    assert sign_in(client, NEW_PASSWORD)


@pytest.mark.parametrize(
    ("name", "typed", "cause"),
    [("nobody", NEW_PASSWORD, "no account called"), ("gm", "abc", "too short"), ("gm", EOFError, "No password")],
)
def test_a_refusal_names_its_cause_and_keeps_the_old_password(gm, client, name, typed, cause):
    with pytest.raises(CommandError, match=cause):
        reset(name, typed)
    assert sign_in(client, PASSWORD)
