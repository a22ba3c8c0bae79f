import re

import pytest
from django.db import OperationalError

from config.api_urls import ROUTES
from core import limits
from core.web.models import SavedReply
from tests.support import errors

JSON = "application/json"
LISTS = [prefix for prefix, api in ROUTES.items() if hasattr(api, "list") and prefix != "comparison"]
KEY = {"Idempotency-Key": "one"}


def assert_error(reply, status, cause=""):
    body = reply.json()
    assert (reply.status_code, body.keys()) == (status, {"type", "errors"})
    assert body["errors"][0].keys() == {"code", "detail", "attr"}
    assert cause in body["errors"][0]["detail"]


def test_every_list_has_one_shape_and_takes_search_campaign_and_ordering(gm, campaign, sample):
    paths = gm.get("schema/")["paths"]
    for prefix in LISTS:
        listed = gm.get(f"{prefix}/")
        assert listed.keys() == {"count", "next", "previous", "results"}
        assert listed["count"] > gm.get(f"{prefix}/?search=zzqq{'z' * 20}")["count"] == 0, prefix
        of_no_campaign = prefix in {"tokens", "catalogue"} or prefix.startswith("book/")
        narrowed = gm.get(f"{prefix}/?campaign={campaign['id']}")
        assert (narrowed["count"] == listed["count"]) == of_no_campaign, prefix
        assert "ordering" in errors(gm.get(f"{prefix}/?ordering=nonsense", 400))
        (ordering,) = [each for each in paths[f"/api/v1/{prefix}/"]["get"]["parameters"] if each["name"] == "ordering"]
        for order in ordering["schema"].get("items", ordering["schema"])["enum"]:
            assert gm.get(f"{prefix}/?ordering={order}&page_size=1")["count"] == listed["count"]


def test_pages_of_rows_that_tie_hold_each_row_once_in_order(gm):
    made = [gm.post("campaigns/", name=name) for name in "bAbbcb"]

    rows = [row for n in (1, 2, 3) for row in gm.get(f"campaigns/?ordering=-name&page_size=2&page={n}")["results"]]

    assert [row["name"] for row in rows] == list("cbbbbA")
    assert {row["id"] for row in rows} == {each["id"] for each in made}


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ("{", 400, "JSON"),
        ("[]", 400, "Expected a dictionary"),
        ("null", 400, "No data"),
        ('{"nmae": "A"}', 400, "The nearest: “name”"),
        ('{"name": NaN}', 400, "JSON"),
        ('{"name": "a\\u0000"}', 400, "NUL"),
        ('{"\\ud800": 1}', 400, "surrogate"),
        ('{"name": "A", "house_rules": {"edge_xp": 1e999}}', 400, "too large"),
        pytest.param("9" * 5000, 400, "JSON", id="huge number"),
        pytest.param("[" * 50 + "]" * 50, 400, "Expected a dictionary", id="deepest"),
        pytest.param("[" * 51 + "]" * 51, 400, "50 levels", id="too deep"),
        pytest.param("[" * 100_000, 400, "50 levels", id="far too deep"),
        pytest.param(" " * (limits.REQUEST_BYTES + 1), 413, "1 MB", id="too long"),
    ],
)
def test_a_bad_body_is_refused_with_its_cause(gm, body, status, cause):
    assert_error(gm.client.post("/api/v1/campaigns/", body, JSON), status, cause)


@pytest.mark.parametrize(
    ("method", "path", "meta", "status", "cause"),
    [
        ("GET", "v1/nowhere/", {}, 404, ""),
        ("GET", "v2/campaigns/", {}, 404, ""),
        ("GET", "v1/campaigns/7/", {}, 404, ""),
        ("PUT", "v1/campaigns/", {}, 405, "PUT"),
        ("GET", "v1/campaigns/", {"HTTP_AUTHORIZATION": "Token wrong"}, 401, "revoked"),
        ("GET", "v1/campaigns/", {"HTTP_HOST": "x.example"}, 400, "MUSTERBOOK_HOSTS"),
        ("GET", "v1/campaigns/?" + "a&" * 1001, {}, 413, "1,000 fields"),
        ("POST", "v1/campaigns/", {"HTTP_TRANSFER_ENCODING": "chunked"}, 411, "Content-Length"),
        ("POST", "v1/campaigns/", {"CONTENT_TYPE": "multipart/form-data", "CONTENT_LENGTH": "52428801"}, 413, "50 MB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_has_the_same_error_shape(gm, method, path, meta, status, cause):
    assert_error(gm.client.generic(method, f"/api/{path}", **meta), status, cause)


def test_a_charset_that_is_not_for_text_is_ignored(gm):
    reply = gm.client.generic("POST", "/api/v1/campaigns/", b'{"name": "A"}', f"{JSON}; charset=rot13")

    assert reply.json()["name"] == "A"


def test_a_write_without_the_trailing_slash_is_redirected_as_a_write(gm):
    assert gm.client.post("/api/v1/campaigns", {"name": "A"}, JSON, follow=True).status_code == 201


def test_an_unknown_book_name_lists_the_nearest(gm):
    assert "“Hot Shot”" in errors(gm.post("characters/", 400, name="Typo", template="Hot Shott"))["template"]


@pytest.mark.parametrize("encoding", ["identity", "gzip"])
@pytest.mark.parametrize("route", ["campaigns/", "campaigns/{id}/"])
def test_a_read_answers_304_until_something_changes(gm, campaign, house, route, encoding):
    path, headers = route.format(**campaign), {"Accept-Encoding": encoding}
    first = gm.call("GET", path, headers=headers)
    headers["If-None-Match"] = first["ETag"]

    assert first.get("Content-Encoding", "identity") == encoding
    assert gm.call("GET", path, headers=headers).status_code == 304
    house(edge_xp=5)
    assert gm.call("GET", path, headers=headers).status_code == 200


def test_an_update_from_a_stale_read_answers_412_even_after_an_undo(gm, campaign):
    path = f"campaigns/{campaign['id']}/"
    match = {"If-Match": gm.call("GET", path, headers={"Accept-Encoding": "gzip"})["ETag"]}

    gm.undo(gm.call("PATCH", path, {"name": "First"}, match).json())

    assert_error(gm.call("PATCH", path, {"name": "Second"}, match), 412)
    assert gm.get(path)["name"] == campaign["name"]


def test_a_repeated_key_gives_the_first_reply_and_refuses_another_body(gm):
    first, again, other = (gm.call("POST", "campaigns/", {"name": name}, KEY) for name in "AAB")

    assert (again.status_code, again.content) == (201, first.content)
    assert_error(other, 422)
    assert gm.get("campaigns/")["count"] == 1


def test_keys_belong_to_one_user(gm, outsider):
    assert len({each.call("POST", "campaigns/", {"name": "A"}, KEY).json()["id"] for each in (gm, outsider)}) == 2


def test_a_refused_request_does_not_use_up_its_key(gm):
    assert [gm.call("POST", "campaigns/", {"name": name}, KEY).status_code for name in ("", "A")] == [400, 201]


def test_a_crash_after_the_write_leaves_neither_the_write_nor_the_key(gm, monkeypatch):
    gm.client.raise_request_exception = False
    with monkeypatch.context() as patch:
        patch.delattr("core.web.api.Api.show")
        assert_error(gm.call("POST", "campaigns/", {"name": "A"}, KEY), 500)

    assert (gm.get("campaigns/")["count"], SavedReply.objects.count()) == (0, 0)


def test_a_secret_reply_is_neither_stored_nor_made_twice(gm):
    assert [gm.call("POST", "tokens/", {"name": "Bot"}, KEY).status_code for _ in range(2)] == [201, 409]
    assert SavedReply.objects.get().body is None


def test_the_docs_load_nothing_from_outside(client, db):
    page = client.get("/api/docs/")

    assert {url[:2] for url in re.findall(r'(?:src|href)="([^"]*)"', page.text)} == {"/s", "/a"}
    assert "default-src 'self'" in page["Content-Security-Policy"]
    assert "unsafe" not in page["Content-Security-Policy"]


def test_without_a_database_the_health_check_and_the_pages_answer_503(gm, monkeypatch):
    def unreachable(*args):
        raise OperationalError

    browser = gm.browser
    browser.raise_request_exception = False
    assert browser.get("/healthz").text == "ok"
    with monkeypatch.context() as patch:
        patch.setattr("django.db.backends.utils.CursorWrapper.execute", unreachable)

        assert [browser.get(url).status_code for url in ("/healthz", "/account/")] == [503, 503]
