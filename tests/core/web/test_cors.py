import runpy

import pytest

import config.settings

OVERLAY = "https://overlay.example"


@pytest.fixture(autouse=True)
def allowed(monkeypatch, settings):
    monkeypatch.setenv("MUSTERBOOK_CORS_ORIGINS", f"http://localhost:3000, {OVERLAY}/")
    settings.CORS_ALLOWED_ORIGINS = runpy.run_path(config.settings.__file__)["CORS_ALLOWED_ORIGINS"]


def test_a_listed_origin_may_use_the_apis_headers(gm, client):
    asked = client.options("/api/v1/campaigns/", headers={"Origin": OVERLAY, "Access-Control-Request-Method": "PATCH"})
    reply = gm.call("GET", "campaigns/", headers={"Origin": OVERLAY})

    usable = set(asked["Access-Control-Allow-Headers"].split(", "))
    assert {"authorization", "idempotency-key", "if-match", "if-none-match"} <= usable
    assert reply["Access-Control-Allow-Origin"] == OVERLAY
    assert "ETag" in reply["Access-Control-Expose-Headers"]
    assert "Access-Control-Allow-Credentials" not in reply


def test_other_origins_and_the_pages_are_left_out(gm):
    assert "Access-Control-Allow-Origin" not in gm.call("GET", "campaigns/", headers={"Origin": "https://x.example"})
    assert "Access-Control-Allow-Origin" not in gm.browser.get("/account/", headers={"Origin": OVERLAY})
