"""Every page, drawn for those who may see it, with markup planted in everything that users can type."""

import re
from urllib.parse import quote

import pytest
from django.test import Client

from tests.support import named

MARKUP = """<u x="1">'{{ 7 }}"""
ESCAPED = "&lt;u x=&quot;1&quot;&gt;"
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


@pytest.fixture
def urls(gm, owner, campaign, mara):
    character = f"characters/{mara['id']}/"
    texts = dict.fromkeys(("name", "concept", "appearance", "biography", "notes"), MARKUP)
    gm.patch(f"campaigns/{campaign['id']}/", name=MARKUP)
    owner.patch(character, **texts, choices={"Compulsion": MARKUP, "Art/Any": MARKUP}, affiliation="Terran")
    sheet = owner.sheet(mara)
    skill, trait = named(sheet["skills"], "Small Arms"), named(sheet["traits"], f"Compulsion/{MARKUP}")
    owner.patch(f"skills/{skill['id']}/", specialty=MARKUP)
    owner.patch(f"traits/{trait['id']}/", note=MARKUP, secret=False)
    owner.post("gear/", character=mara["id"], item="Auto-Pistol", equipped=True)
    owner.post("tokens/", name=MARKUP)
    gm.post(f"{character}awards/", xp=5, cbills=5, reason=MARKUP)
    gm.post(f"{character}send-back/", comment=MARKUP)
    fight = gm.post("encounters/", campaign=campaign["id"], name=MARKUP, party=True)
    guard = gm.post("combatants/", encounter=fight["id"], who="guard", side=MARKUP)
    gm.post(f"encounters/{fight['id']}/initiative/", dice={"Guard": 2, MARKUP: 9})
    owner.post(f"{character}roll/", skill=skill["id"], modifiers=[{"label": MARKUP, "value": 1}])

    typed = quote(MARKUP)
    queries = {
        "/": [""],
        "/account/": [""],
        f"/campaigns/{campaign['id']}/": [
            *("", "people/", "house-rules/", "characters/new/", "characters/", "encounters/", "journal/"),
            *(f"{page}/?q={typed}" for page in ("characters", "encounters", "journal", "reference")),
        ],
        f"/{character}": [
            *("?card", "concept/", "biography/", "history/", f"gear/?q={typed}", "sheet/?_rolled"),
            *(f"build/?edit={stat['id']}" for stat in (skill, trait)),
            f"sheet/?skill={typed}",
            f"sheet/?skill={skill['id']}&modifiers.label={typed}&modifiers.value={typed}",
        ],
        f"/encounters/{fight['id']}/": ["", "log/", "?_initiative", "?_rename", f"?_edit={guard['id']}"],
    }
    return [start + rest for start, rests in queries.items() for rest in rests]


def test_users_text_stays_text(gm, owner, urls):
    for person in (gm, owner):
        for url in urls:
            response = person.browser.get(url)
            html = response.content.decode()
            assert response.status_code == 200, url
            assert "<u x" not in html, url
            assert "&amp;lt;" not in html, f"{url} escapes twice"
            assert ESCAPED in html or (person, url) == (gm, "/account/"), url


def test_no_page_shows_an_id(gm, urls):
    for url in urls:
        assert not UUID.search(re.sub(r"<[^>]*>", "", gm.browser.get(url).content.decode())), url


def test_no_page_needs_inline_script_or_style_or_another_site(gm, urls):
    for url in urls:
        html = gm.browser.get(url).content.decode()
        assert not re.search(r'<style|\sstyle="|<script(?![^>]*\ssrc=)|(src|href)="(https?:)?//', html), url


def test_pages_are_closed_to_those_outside(outsider, urls):
    for url in urls:
        assert Client().get(url).headers["Location"].startswith("/sign-in/?next="), url
        if url not in ("/", "/account/"):
            assert outsider.browser.get(url).status_code == 404, url


def test_the_action_panel_explains_bad_choices_in_the_address(gm, campaign, mara):
    fight = gm.post("encounters/", campaign=campaign["id"], name="Depot", party=True)
    gm.post("combatants/", encounter=fight["id"], who="guard")
    url = f"/encounters/{fight['id']}/"
    panel = gm.browser.get(url).context["panel"]
    guard = panel.targets[0]

    query = {"_moment": panel.moment, "actor": guard.id, "range_m": "far", "weapon": "x", "target": "y", "z": "1"}
    page = gm.browser.get(url, query)

    assert page.context["panel"].seat.name == "Guard"
    assert "“far” is not a number." in page.content.decode()
