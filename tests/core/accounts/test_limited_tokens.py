"""The walks go through the schema and the stored rows, so that a new route is covered as soon as it exists."""

import copy
import re

import pytest
from django.apps import apps
from django.db import transaction
from django.test import Client

from core.accounts.services import issue_token
from core.errors import Forbidden
from core.journal.change import changing
from core.users.models import Token
from tests.support import errors, named, stored_rows, tracked_models

SECRET = "Zyzzyva"


def with_token(person, **limits):
    bot = copy.copy(person)
    key = person.post("tokens/", name="Bot", **limits)["token"]
    bot.client = Client(headers={"Authorization": f"Token {key}"})
    return bot


def all_ids():
    """The ids of all stored rows, by the model's name."""
    models = [*tracked_models(), Token, apps.get_model("core.Entry")]
    return {model._meta.model_name: [str(row.id) for row in model.objects.all()] for model in models}


def walk(bot, ids, query):
    """Calls every route that takes a token: each read with several ids of its kind, each write with one."""
    for route, operations in bot.get("schema/")["paths"].items():
        path = route.removeprefix("/api/v1/")
        if path.startswith(("book/", "accounts/", "shared/")):
            continue
        kind = re.search(r"{(\w+)_id}", path)
        pks = next((found for model, found in ids.items() if model.endswith(kind[1])), []) if kind else [""]
        for method in operations:
            for pk in pks[-8:] if method == "get" else pks[:1]:
                url = re.sub("{.*}", pk, path)
                with transaction.atomic():
                    reply = bot.call(method.upper(), url + query * (method == "get"), None if method == "get" else {})
                    transaction.set_rollback(True)
                yield method, url, bool(pk), reply


def test_a_campaigns_token_finds_nothing_outside_it(gm, sample):
    gm.post("characters/", name=SECRET)
    outside = all_ids()
    own = gm.post("campaigns/", name="Own")
    bot = with_token(gm, campaign=own["id"])
    foreign = {pk for found in outside.values() for pk in found}

    for method, url, has_id, reply in walk(bot, {model: found[-1:] for model, found in outside.items()}, ""):
        assert reply.status_code in ((400, 403, 404, 415) if has_id else (200, 400, 403, 415)), (method, url)
        assert not foreign & set(re.findall(r"[0-9a-f-]{36}", reply.content.decode("latin-1"))), (method, url)
    assert [each["name"] for each in bot.get("campaigns/")["results"]] == ["Own"]
    assert bot.post("characters/", name="Made by the bot", campaign=own["id"])["entry"]


def test_the_players_view_of_a_gm_reads_as_a_player_who_owns_nothing_and_writes_nothing(gm, fellow, campaign):
    mara = gm.post("characters/", name="Mara", campaign=campaign["id"], gm_notes=SECRET, notes=SECRET)
    gm.post("traits/", character=mara["id"], name=f"Dark Secret/{SECRET}", tp=-1)
    gm.post("gear/", character=mara["id"], item="Revolver")
    spy = gm.post("characters/", name=SECRET, campaign=campaign["id"], kind="npc")
    gm.post("encounters/", campaign=campaign["id"], name=SECRET, hidden=True)
    fight = gm.post("encounters/", campaign=campaign["id"], name="Depot", party=True)
    gm.post("combatants/", encounter=fight["id"], character=spy["id"], hidden=True)
    gm.post("characters/", name=SECRET)
    party = f"campaigns/{campaign['id']}/party/"
    cached = gm.sheet(mara), gm.get(party)
    assert all(SECRET in str(reply) for reply in cached)
    bot, query = with_token(gm, players_view=True), f"?campaign={campaign['id']}"

    for method, url, _, reply in walk(bot, all_ids(), query):
        assert SECRET.encode() not in reply.content, url
        if url == "species/preview/":  # it works out a blank design, which is nobody's
            assert reply.json()["entry"] is None
        elif method != "get":
            assert reply.status_code in (400, 403, 404, 415), (method, url)
        elif url.endswith("/card-counters/"):  # even a new player has their own
            assert reply.json() == {"counters": []}
        elif url not in (party, "tokens/"):
            assert reply.content == fellow.call("GET", url + query).content, url
    assert SECRET not in str([bot.get(path) for path in ("characters/", "journal/", "journal/follow/")])
    shown = named(bot.get(party)["results"], "Mara")
    assert (shown["sheet"], shown["open_sheet"]["gear"], shown["public_traits"]) == (None, ["Revolver"], [])


def test_a_campaigns_token_cannot_widen_itself(gm, outsider, campaign):
    elsewhere = outsider.post("campaigns/", name="Elsewhere")
    bot, before = with_token(gm, campaign=campaign["id"]), stored_rows()

    bot.post("tokens/", 403, name="Wider")
    bot.get("tokens/", 403)
    bot.delete(f"tokens/{gm.get('tokens/')['results'][0]['id']}/", 403)
    bot.post("campaigns/", 403, name="Another")
    bot.post("memberships/", 403, invite=elsewhere["invite"])
    bot.post("characters/", 403, name="Outside")
    assert stored_rows() == before
    assert "campaign" in errors(gm.post("tokens/", 400, name="Bot", campaign=elsewhere["id"]))


def test_no_service_writes_for_the_players_view(gm, campaign):
    token = issue_token(actor=gm.user, name="Overlay", players_view=True).value.token
    with pytest.raises(Forbidden), changing(token.bearer, gm.user.memberships.get().campaign_id):
        pass


@pytest.mark.parametrize("limits", [{"players_view": True}, {"read_only": True}])
def test_a_wider_tokens_reply_is_not_repeated(gm, campaign, limits):
    request = "POST", "characters/", {"name": SECRET, "campaign": campaign["id"]}, {"Idempotency-Key": "1"}
    assert (gm.call(*request).status_code, with_token(gm, **limits).call(*request).status_code) == (201, 403)


def test_the_account_page_makes_and_shows_a_limited_token(gm, campaign):
    gm.patch(f"campaigns/{campaign['id']}/", name="<i>Lancers</i>")
    gm.submit("/account/tokens/new/", {"name": "Overlay", "campaign": campaign["id"], "players_view": "true"})
    made = named(gm.get("tokens/")["results"], "Overlay")

    assert (made["campaign"], made["players_view"], made["read_only"]) == (campaign["id"], True, True)
    assert "Only &lt;i&gt;Lancers&lt;/i&gt;</span>" in gm.browser.get("/account/").content.decode()
