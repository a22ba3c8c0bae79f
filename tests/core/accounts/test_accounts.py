import pytest

from core.accounts.services import first_account_key
from core.users.models import Token, User
from tests.support import PASSWORD, errors

pytestmark = pytest.mark.usefixtures("journalled")


def sign_up(client, username="Kai", password=PASSWORD, **more):
    return client.post("/api/v1/accounts/", {"username": username, "password": password, **more}, "application/json")


def api_sign_in(client, username, password, attempt=0):
    body, headers = {"username": username, "password": password}, {"Idempotency-Key": f"try {attempt}"}
    return client.post("/api/v1/accounts/sign-in/", body, "application/json", headers=headers)


def page_sign_in(client, username, password, attempt=0):
    return client.post("/sign-in/", {"username": username, "password": password, "_key": f"try {attempt}"})


def test_the_first_account_link_works_once(client):
    link = f"/welcome/{first_account_key()}/"

    statuses = [client.post(link, {"username": name, "password": PASSWORD}).status_code for name in ("one", "two")]

    assert statuses == [302, 400]
    assert User.objects.get().username == "one"


def test_a_wrong_first_account_link_makes_no_account(client):
    assert client.post("/welcome/guess/", {"username": "one", "password": PASSWORD}).status_code == 400


def test_an_invite_is_needed_unless_sign_up_is_open(client, settings):
    assert "invite" in errors(sign_up(client).json())
    settings.OPEN_SIGNUP = True
    assert sign_up(client).status_code == 201


def test_signing_up_by_invite_joins_the_campaign(client, campaign):
    token = sign_up(client, invite=campaign["invite"]).json()["token"]

    joined = client.get(f"/api/v1/campaigns/{campaign['id']}/", headers={"Authorization": f"Token {token}"}).json()

    assert (joined["role"], joined["invite"]) == ("player", None)


@pytest.mark.parametrize("bad", [{"username": "GM"}, {"username": "two words"}, {"password": "password"}])
def test_a_taken_or_unfit_name_and_a_weak_password_are_field_errors(client, campaign, bad):
    assert errors(sign_up(client, invite=campaign["invite"], **bad).json()).keys() == bad.keys()


def test_a_name_signs_in_in_any_letter_case(client, gm):
    assert api_sign_in(client, "Gm", PASSWORD).json()["username"] == "gm"


@pytest.mark.parametrize("sign_in", [api_sign_in, page_sign_in])
def test_ten_failures_lock_out_even_the_right_password(client, gm, sign_in):
    statuses = [sign_in(client, name, "wrong").status_code for name in ["gm", "GM"] * 5]

    assert statuses == [400] * 9 + [429]
    assert sign_in(client, "gm", PASSWORD).status_code == 429


@pytest.mark.parametrize(("sign_in", "way_in"), [(api_sign_in, "client"), (page_sign_in, "browser")])
def test_failures_count_when_another_user_sends_them_with_a_key(client, gm, outsider, sign_in, way_in):
    for attempt in range(10):
        sign_in(getattr(outsider, way_in), "gm", "wrong", attempt)

    assert sign_in(client, "gm", PASSWORD).status_code == 429


def test_a_name_that_grows_when_folded_is_only_a_failed_sign_in(client):
    assert api_sign_in(client, "\ufdfa" * 60, "wrong").status_code == 400


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [
        ("/account/", "/account/"),
        ("https://x.example/", "/"),
        ("//x.example", "/"),
        ("/\\x.example", "/"),
        ("/a\nb", "/"),
    ],
)
def test_signing_in_leads_only_to_our_own_pages(client, gm, wanted, reached):
    assert client.post("/sign-in/", {"username": "gm", "password": PASSWORD, "_next": wanted})["Location"] == reached


def test_a_tokens_key_is_neither_stored_nor_listed(gm):
    key = gm.post("tokens/", name="Bot")["token"]

    assert key not in str([*Token.objects.values(), gm.get("tokens/")])


def test_a_read_only_token_reads_and_asks_for_odds_but_cannot_write(owner, mara):
    headers = {"Authorization": f"Token {owner.post('tokens/', name='Bot', read_only=True)['token']}"}
    path = f"characters/{mara['id']}/"

    assert owner.call("GET", path, headers=headers).status_code == 200
    assert owner.call("POST", f"{path}odds/", {"skill": "Small Arms"}, headers).status_code == 200
    assert owner.call("PATCH", path, {"name": "X"}, headers).status_code == 403


def test_only_its_owner_revokes_a_token_and_it_then_stops_working(gm, outsider):
    token = gm.post("tokens/", name="Bot")

    outsider.delete(f"tokens/{token['id']}/", 404)
    gm.delete(f"tokens/{token['id']}/")

    assert gm.call("GET", "tokens/", headers={"Authorization": f"Token {token['token']}"}).status_code == 401
