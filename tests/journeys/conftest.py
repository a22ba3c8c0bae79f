"""Journeys drive the real server in Chromium: a GM at a laptop and a player on a phone."""

import os
import re
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.server import isolated_environment, serving
from tests.journeys.members import Member

SERVE = [sys.executable, Path(__file__).parents[2] / "manage.py", "serve", "--workers=1"]
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
PATIENCE_MS = 20_000
LAPTOP = {"viewport": {"width": 1366, "height": 860}}
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def _welcome_link(folder, **variables):
    """Start `musterbook serve` and yield the address that it prints."""
    with serving(SERVE, folder, isolated_environment(folder) | variables) as server:
        yield re.search(r"http://\S+", server.output())[0]


@pytest.fixture
def first_run(tmp_path):
    with _welcome_link(tmp_path) as welcome_url:
        yield welcome_url


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with _welcome_link(tmp_path_factory.mktemp("site"), MUSTERBOOK_OPEN_SIGNUP="1") as welcome_url:
        yield welcome_url.partition("/welcome/")[0]


# Django refuses the database to a thread that runs Playwright's loop, but pytest-django runs those tests first.
@pytest.fixture(scope="session")
def chromium():
    path = os.environ.get("MUSTERBOOK_CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        pytest.skip("Chromium is not installed.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@contextmanager
def _device(chromium, options):
    """A page that fails its test on a script error, a breach of the security policy or a server error."""
    faults = []
    with chromium.new_context(**options) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        context.on("response", lambda reply: reply.status == 500 and faults.append(reply.url))
        yield context.new_page()
    assert faults == []


@pytest.fixture
def laptop(chromium):
    with _device(chromium, LAPTOP) as page:
        yield page


@pytest.fixture
def phone(chromium):
    with _device(chromium, PHONE) as page:
        yield page


@pytest.fixture(scope="session")
def gm(site):
    return Member(site, "gm")


@pytest.fixture(scope="session")
def player(site):
    return Member(site, "player")


@pytest.fixture
def seat_at(site, gm, player, laptop, phone):
    """Put a campaign's GM on the laptop, and a new player's Hot Shot on the phone."""

    def seat_at(campaign):
        gm.sit_at(laptop)
        player.sit_at(phone)
        player.post("memberships/", invite=campaign["invite"])
        zoe = player.post("characters/", campaign=campaign["id"], name="Zoë Kell", template="Hot Shot")
        return SimpleNamespace(
            site=site, campaign=f"{site}/campaigns/{campaign['id']}/", character=f"{site}/characters/{zoe['id']}/"
        )

    return seat_at


@pytest.fixture
def table(gm, seat_at):
    """An empty campaign, which is much quicker to make than the sample."""
    return seat_at(gm.post("campaigns/", name="Grey Lancers", date="3067-03-01"))


@pytest.fixture
def sample(gm, seat_at):
    """The sample campaign, with its fight under way."""
    campaign = gm.post("campaigns/sample/")
    (fight,) = gm.get(f"encounters/?campaign={campaign['id']}")["results"]
    table = seat_at(campaign)
    table.fight = f"{table.site}/encounters/{fight['id']}/"
    table.record = campaign
    return table


@pytest.fixture
def everything(gm, sample):
    """The sample campaign, with a record for every page that needs one."""
    table, campaign = sample, sample.record
    gm.patch(f"campaigns/{campaign['id']}/", house_rules={"battlelords": True})
    (unit,) = gm.get(f"units/?campaign={campaign['id']}")["results"]
    table.unit = f"{table.site}/units/{unit['id']}/"
    contracts = {each["status"]: each["id"] for each in gm.get(f"contracts/?campaign={campaign['id']}")["results"]}
    table.contract, table.offer = (f"{table.site}/contracts/{contracts[status]}/" for status in ("active", "offered"))
    kit = {"weapons": "Savage-B", "armor": "AKM", "matrices": "Electrical Discharge"}
    brakk = gm.post("battlelords/fighters/", campaign=campaign["id"], name="Brakk", body_points=20, **kit)
    table.battlelord = f"{table.site}/battlelords/fighters/{brakk['id']}/"
    (landhold,) = gm.get(f"landholds/?campaign={campaign['id']}")["results"]
    table.landhold = f"{table.site}/landholds/{landhold['id']}/"
    trinary = gm.post("trinaries/", campaign=campaign["id"], name="Trinary Striker", clan="Wolf")["id"]
    gm.post(f"trinaries/{trinary}/roll/", dice={"star": 8, "star_2": 23, "star_3": 10, "star_4": 27})
    gm.post(f"trinaries/{trinary}/keep/", rolls=[8, 23, 10])
    table.trinary = f"{table.site}/trinaries/{trinary}/"
    (step,) = gm.get(f"steps/?campaign={campaign['id']}")["results"]
    table.step = f"{table.campaign}calendar/{step['id']}/"
    own = f"?campaign={campaign['id']}"
    world = gm.get(f"planets/{own}&detailed=true")["results"][0]
    table.system, table.planet = f"{table.site}/systems/{world['system']}/", f"{table.site}/planets/{world['id']}/"
    docks = gm.post("battlelords/fights/", campaign=campaign["id"], name="The docks")["id"]
    thug = gm.post("battlelords/fighters/", campaign=campaign["id"], name="Thug", body_points=9, weapons=["Savage-B"])
    for side in ("Party", "Opposition"):
        gm.post("battlelords/seats/", fight=docks, fighter=thug["id"], copies=1, side=side)
    gm.post(f"battlelords/fights/{docks}/next/")
    table.firefight = f"{table.site}/battlelords/fights/{docks}/"
    table.battle = f"{table.site}/battles/{gm.get(f'battles/{own}')['results'][0]['id']}/"
    (species,) = gm.get(f"species/{own}&origin=campaign")["results"]
    table.species = f"{table.campaign}creatures/{species['id']}/"
    table.design = f"{table.site}/species/{species['id']}/design/"
    table.animal = f"{table.site}/animals/{gm.get(f'animals/{own}')['results'][0]['id']}/"
    table.suit = f"{table.site}/suits/{gm.get(f'suits/{own}')['results'][0]['id']}/"
    pilot = gm.get(f"vehicles/{own}")["results"][0]["character"]
    roc = gm.post("vehicles/", character=pilot, name="Roc", type="ProtoMech", weight="heavy")
    gm.post("protomechs/", vehicle=roc["id"], tons=7, walk_mp=5, armor=40)
    table.protomech = f"{table.site}/vehicles/{roc['id']}/protomech/"
    table.platoon = f"{table.site}/platoons/{gm.get(f'platoons/{own}')['results'][0]['id']}/"
    pistol = next(each for each in gm.get(f"gear/{own}")["results"] if each["item"] == "auto-pistol")
    table.supplies = f"{table.site}/gear/{pistol['id']}/supplies/"
    table.workshop = f"{table.site}/gear/{pistol['id']}/workshop/"
    return table
