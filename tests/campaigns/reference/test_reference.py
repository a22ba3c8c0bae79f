from io import BytesIO

import pytest
from pypdf import PdfReader

from campaigns.reference.shelf import USUAL_SCREEN
from characters.health.rules.house import EDGE_XP
from tests.support import errors


def on_screen(person, campaign):
    listed = person.get(f"book/tables/?campaign={campaign['id']}&page_size=200")
    return {table["key"] for table in listed["results"] if table["on_screen"]}


def found(person, query):
    return [table["key"] for table in person.get(f"book/tables/?{query}")["results"]]


def test_a_house_value_is_applied_marked_and_linked_only_in_its_campaign(owner, outsider, campaign, house):
    house(**{EDGE_XP.key: 37})

    ours = owner.get(f"book/tables/edge/?campaign={campaign['id']}")
    page = owner.browser.get(f"/campaigns/{campaign['id']}/reference/tables/edge/").text

    assert ours["rows"][-1][1] == {"text": "37", "house_rule": EDGE_XP.key, "homebrew": None}
    assert f'house-rules/#rule-{EDGE_XP.key}" title="House rule: {EDGE_XP.name}">37†' in page
    assert outsider.get("book/tables/Burning Edge/")["rows"][-1][1]["text"] == "20"
    assert found(owner, f"campaign={campaign['id']}&search=buy+back+37") == ["edge"]
    assert found(owner, "search=buy+back+37") == []
    outsider.get(f"book/tables/edge/?campaign={campaign['id']}", 404)


@pytest.mark.one_database
def test_homebrew_is_shown_as_text_and_found_until_it_is_undone(gm, campaign):
    query = f"campaign={campaign['id']}&search=sniffer"
    added = gm.post("homebrew/", campaign=campaign["id"], kind="gear", name="<b>Sniffer", cells={"cost": "5"})

    rows = gm.get(f"book/tables/equipment/?campaign={campaign['id']}")["rows"]
    page = gm.browser.get(f"/campaigns/{campaign['id']}/reference/tables/?q=sniffer").text

    assert rows[-1][0] == {"text": "<b>Sniffer", "house_rule": None, "homebrew": "added"}
    assert "&lt;b&gt;Sniffer" in page
    assert "equipment" in found(gm, query)
    gm.undo(added)
    assert "equipment" not in found(gm, query)


def test_a_gm_pins_and_unpins_tables_and_can_undo_it(gm, owner, campaign):
    url = f"campaigns/{campaign['id']}/screen/"
    assert on_screen(owner, campaign) == set(USUAL_SCREEN)

    pinned = gm.post(url, table="falls")
    unpinned = gm.post(url, table="range", pinned=False)
    assert on_screen(owner, campaign) == {*USUAL_SCREEN, "falls"} - {"range"}

    gm.undo(unpinned)
    gm.undo(pinned)
    assert on_screen(gm, campaign) == set(USUAL_SCREEN)

    gm.post(url, table="falls")
    gm.redo(pinned, 409)
    owner.post(url, 403, table="aging")
    assert "falls" in errors(gm.post(url, 400, table="fall"))["table"]


@pytest.mark.one_database
def test_the_screen_prints_in_landscape_and_a_long_table_repeats_its_headings(gm, campaign, house):
    house(**{EDGE_XP.key: 37})

    def pages(query):
        reply = gm.call("GET", f"book/tables.pdf?campaign={campaign['id']}&{query}")
        return PdfReader(BytesIO(reply.content)).pages

    screen, titles = pages("screen=true"), pages("table=titles")

    assert [page.mediabox.width > page.mediabox.height for page in screen] == [True]
    assert "37†" in "".join(page.extract_text() for page in screen)
    assert len(titles) > 1
    assert all("Faction" in page.extract_text() for page in titles)
    gm.get("book/tables.pdf?table=range&screen=true", 400)
    gm.get("book/tables.pdf?table=nothing", 404)


@pytest.mark.one_database
def test_a_table_for_gms_reaches_no_player_in_a_campaign_or_outside_one(gm, owner, campaign):
    gm.post(f"campaigns/{campaign['id']}/screen/", table="adventure-seeds")

    for where in (f"campaign={campaign['id']}", ""):
        assert found(gm, f"{where}&search=turf+war") == ["adventure-seeds"]
        assert found(owner, f"{where}&search=turf+war") == []
        owner.get(f"book/tables/adventure-seeds/?{where}", 404)
        owner.get(f"book/tables.pdf?table=adventure-seeds&{where}", 404)
    assert "Turf War" in gm.browser.get(f"/campaigns/{campaign['id']}/reference/screen/").text
    assert "Turf War" not in owner.browser.get(f"/campaigns/{campaign['id']}/reference/screen/").text
