import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.characters.standing.support import CANOPUS, DAVION, STEINER
from tests.characters.support import trait, url
from tests.support import errors

MARKUP = "<i>x</i>"


def compare(user, first, second, query="", status=200):
    return user.get(url(first, f"precedence/?other={second['id']}{query}"), status)


def towards(user, character, other, route="odds/", **tried):
    """The terms that the other party adds."""
    plain = user.post(url(character, "odds/"), **tried)["modifiers"]
    aimed = user.post(url(character, route), toward=other["id"], **tried)["modifiers"]
    return {term["label"]: term["value"] for term in aimed if term not in plain}


def test_any_player_compares_two_public_characters(fellow, outsider, hauptmann, npc):
    kai = npc(affiliation=DAVION, traits={"Title": 8}, revealed=True)
    found = compare(fellow, hauptmann, kai)
    assert (found["higher"], found["decided_by"]) == (kai["id"], "rank and title")
    assert [(each["basis"], each["lead"]) for each in found["contests"]] == [("title", -2), ("rank and title", -2)]
    assert compare(fellow, hauptmann, kai, "&where=The Clans")["higher"] is None
    assert "where" in errors(compare(fellow, hauptmann, kai, "&where=Narnia", 400))
    assert "other" in errors(compare(fellow, kai, kai, status=400))
    compare(outsider, hauptmann, kai, status=404)


def test_standing_weighs_on_social_checks_alone(owner, mara, npc, house):
    kai = npc(affiliation=STEINER, traits={"Title": 3}, revealed=True)
    expected = {"Below Kai by title (house rule)": -1, "Below T1, before a Lyran noble or officer": -1}
    assert towards(owner, mara, kai, "roll/", skill="Negotiation") == expected
    assert (
        towards(owner, mara, kai, skill="Administration") == towards(owner, mara, kai, attributes=["CHA"]) == expected
    )
    assert towards(owner, mara, kai, skill="Small Arms") == {}
    house(whereabouts="clans")
    assert list(towards(owner, mara, kai, skill="Negotiation")) == ["Below T1, before a Lyran noble or officer"]


def test_a_secret_title_is_as_good_as_none(gm, owner, mara, npc):
    kai = npc(affiliation=STEINER, revealed=True)
    plain = compare(owner, mara, kai, "&secrets=true")
    gm.post("traits/", character=kai["id"], name="Title", tp=8, secret=True)
    assert compare(owner, mara, kai, "&secrets=true") == compare(owner, mara, kai) == plain
    assert towards(gm, mara, kai, skill="Negotiation") == {}
    assert compare(gm, mara, kai)["secrets_left_out"]
    assert compare(gm, mara, kai, "&secrets=true")["higher"] == kai["id"]


def test_a_secret_rank_hides_the_service_too(owner, fellow, hauptmann, choose, npc):
    choose(hauptmann, service="Word of Blake")
    owner.patch(f"traits/{trait(owner, hauptmann, 'Rank')['id']}/", secret=True)
    found = compare(fellow, hauptmann, npc(revealed=True))
    assert found["first"]["styled_name"] == "Baroness"
    assert "Blake" not in json.dumps(found)


def test_wealth_does_not_show_through_a_class_of_nobility(gm, owner, make, npc):
    canopian = {"affiliation": "Major Periphery State", "sub_affiliation": CANOPUS}
    ines, kai = make(**canopian, traits={"Title": 6}), npc(**canopian, traits={"Title": 6}, revealed=True)
    plain = compare(owner, ines, kai)
    assert "Durachi" in gm.patch(url(kai), traits={"Wealth": 3, "Extra Income": 3})["warnings"][0]["text"]
    assert compare(owner, ines, kai) == plain


def test_a_hidden_npc_stays_hidden(gm, owner, campaign, mara, npc):
    kai = npc(affiliation=STEINER, traits={"Title": 3})
    compare(owner, mara, kai, status=404)
    owner.post(url(mara, "odds/"), 404, skill="Negotiation", toward=kai["id"])
    assert towards(gm, mara, kai, "roll/", skill="Negotiation") == {"The GM's modifier": -2}
    assert "Kai" not in json.dumps(owner.get(f"journal/?campaign={campaign['id']}"))
    for page in ("standing/", "sheet/?skill=Negotiation"):
        assert b"Kai" not in owner.browser.get(f"/{url(mara, page)}").content


@pytest.mark.one_database
def test_the_pages_show_names_as_text(owner, fellow, hauptmann, choose, npc):
    kai = npc(name=MARKUP, affiliation=DAVION, traits={"Rank": 4}, revealed=True)
    choose(hauptmann, service="clans", clan="Fire Mandrill", kindraa=MARKUP, rank_name=MARKUP, title_name=MARKUP)
    query = f"?other={kai['id']}&q={MARKUP}"
    for user, page in ((owner, f"standing/{query}"), (owner, "sheet/"), (fellow, f"precedence/{query}")):
        html = user.browser.get(f"/{url(hauptmann, page)}").content.decode()
        assert "&lt;i&gt;x" in html
        assert MARKUP not in html
    assert fellow.browser.get(f"/{url(hauptmann, 'standing/')}").status_code == 404


def test_the_tab_offers_only_what_matters_to_the_faction(owner, hauptmann):
    page = f"/{url(hauptmann, 'standing/')}"
    assert b'name="province"' not in owner.browser.get(page).content
    assert owner.submit(f"{page}choose/", {"service": "free-worlds-league"}).status_code == 204
    assert b'name="province"' in owner.browser.get(page).content


@pytest.mark.one_database
def test_the_tabs_queries_do_not_grow_with_the_campaign(owner, hauptmann, npc):
    page = f"/{url(hauptmann, 'standing/')}?other={npc(revealed=True)['id']}"
    owner.browser.get(page)
    counts = []
    for _ in range(2):
        with CaptureQueriesContext(connection) as queries:
            owner.browser.get(page)
        counts.append(len(queries))
        npc(revealed=True, traits={"Rank": 2})
    assert counts[0] == counts[1]
