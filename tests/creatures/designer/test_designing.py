import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from core.web.freshness import stamp
from creatures.species.models import Species
from creatures.species.rules import COMPENDIUM
from tests.support import errors, rules_named

OX = {
    "name": "Ridge Ox",
    "size": "Large",
    "adaptation": "Horns",
    "attributes": {"STR": 20, "BOD": 18, "RFL": 3, "DEX": 2, "INT": 2, "WIL": 5, "EDG": 1},
}


def design(gm, campaign, **more):
    return gm.post("species/", campaign=campaign["id"], **OX | more)


def upload(person, campaign, content, route="imports/"):
    file = SimpleUploadedFile("beasts.json", content if isinstance(content, bytes) else json.dumps(content).encode())
    return person.client.post(f"/api/v1/{route}", {"campaign": campaign["id"], "file": file})


def test_a_species_is_designed_changed_and_undone(gm, campaign):
    preview = gm.post("species/preview/", **OX, mass_kg=900)
    assert (rules_named(preview), preview["figures"][1]["by_the_book"], preview["entry"]) == (["Mass cap"], "360", None)
    ox = design(gm, campaign)
    path = f"species/{ox['id']}/"
    assert (ox["attack"]["code"], ox["mass_kg"], ox["warnings"]) == ("3M/7", 360, [])

    changed = gm.patch(path, name="Crag Ox", attributes={"body": 30}, speeds={"walk": 9.5})
    assert (changed["mass_kg"], changed["speeds"]["walk"], rules_named(changed)) == (600, 9.5, ["BOD band"])
    assert gm.patch(path, speeds={"walk": 9.5})["entry"] is None
    assert [each["key"] for each in gm.get(f"{path}design/")["figures"] if each["by_hand"]] == ["walk"]
    assert "poison.damage" in errors(gm.patch(path, 400, name="Lost", poison={"turns": 2}))
    gm.undo(changed)
    assert [(each["name"], each["speeds"]["walk"]) for each in gm.get("species/?search=ridge")["results"]] == [
        ("Ridge Ox", 23)
    ]


def test_a_copy_keeps_printed_figures_and_a_roll_takes_typed_dice(gm, campaign):
    printed = f"species/{COMPENDIUM['black-reaper'].id}/"
    gm.patch(printed, 403, name="Mine")
    copy = gm.post(f"{printed}copy/", campaign=campaign["id"])
    path = f"species/{copy['id']}/"
    assert gm.patch(path, attributes={"STR": 10})["attack"]["code"] == "2M/4"
    assert gm.patch(path, attack=None)["attack"]["code"] == "2M/5"
    assert gm.post(f"{path}copy/", name="Red Reaper")["attack"]["code"] == "2M/5"

    asked = {"campaign": campaign["id"], "size": "Large", "skills": ["animelee"]}
    rolled = gm.post("species/roll/", **asked, dice={"str": [3, 4], "AniMelee": 6})
    assert (rolled["attributes"]["STR"], rolled["skills"][0]["level"], len(rolled["rolls"])) == (26, 4, 8)
    assert "dice.CHA" in errors(gm.post("species/roll/", 400, **asked, dice={"CHA": 7}))


def test_a_species_is_a_secret_until_it_is_revealed(gm, campaign, owner, outsider):
    ox = design(gm, campaign, gm_notes="Fears fire")
    path, pages = f"species/{ox['id']}/", f"/campaigns/{campaign['id']}/"

    def all_seen():
        replies = [owner.call("GET", each) for each in ("species/?search=ridge", path, "journal/")]
        urls = (f"{pages}creatures/?q=ridge", f"{pages}creatures/{ox['id']}/", f"{pages}journal/", f"/{path}design/")
        return "".join(reply.text for reply in [*replies, *map(owner.browser.get, urls)])

    assert "Ridge Ox" not in all_seen()
    owner.post(f"{path}copy/", 404)
    owner.post("species/preview/", 404, species=ox["id"])
    owner.post("species/", 403, campaign=campaign["id"], **OX)

    gm.post(f"{path}reveal/")
    assert owner.get("journal/")["results"][0]["text"] == "Ridge Ox is now in the bestiary"
    assert "Fears fire" not in all_seen()
    owner.patch(path, 403, name="Mine")
    owner.get(f"{path}export/", 403)
    owner.get(f"species/export/?campaign={campaign['id']}", 403)
    outsider.get(path, 404)
    gm.post(f"{path}reveal/", revealed=False)
    owner.get(path, 404)
    gm.delete(path)
    assert owner.get("species/archived/")["count"] == 0


def test_editing_or_deleting_a_species_leaves_a_running_fight_alone(gm, campaign):
    ox = design(gm, campaign)
    path, fight = f"species/{ox['id']}/", gm.post("encounters/", campaign=campaign["id"], name="Pasture")
    beast = gm.post("combatants/", encounter=fight["id"], species=ox["id"], side="Wildlife")
    gm.post(f"encounters/{fight['id']}/initiative/")
    before = gm.get(f"combatants/{beast['id']}/")

    gm.patch(path, name="Calf", size="Small", attributes={"BOD": 2})
    gm.delete(path)
    gm.get(path, 404)
    assert [each["name"] for each in gm.get("species/archived/?search=calf")["results"]] == ["Calf"]
    assert gm.get(f"combatants/{beast['id']}/") == before
    assert before["condition"]["damage_capacity"] == 36
    assert "Ridge Ox" in gm.browser.get(f"/encounters/{fight['id']}/").text
    gm.post(f"encounters/{fight['id']}/next/")
    assert gm.post(f"{path}restore/")["name"] == "Calf"


def test_a_file_imports_unchanged_and_twice_makes_independent_records(gm, campaign):
    more = {
        "poison": {"damage": "1S/4C", "doses": 3},
        "mass_kg": 0.0125,
        "skills": {"Art/Töpfern": 1},
        "gm_notes": "Shy",
    }
    ox = design(gm, campaign, traits=["Animal Cognition"], **more)
    gm.patch(f"species/{ox['id']}/", skills={"Animal Language": None})
    exported = gm.call("GET", f"species/export/?campaign={campaign['id']}").content
    assert upload(gm, campaign, exported, "imports/preview/").json()["species"] == ["Ridge Ox"]

    imported = upload(gm, campaign, exported).json()
    assert rules_named(imported) == ["Same name"]
    gm.delete(f"species/{ox['id']}/")
    assert gm.call("GET", f"species/{imported['created'][0]['id']}/export/").content == exported


def test_a_bad_file_adds_nothing_and_its_fault_is_named(gm, campaign, owner):
    good = {"format": "musterbook-species", "version": 1, "species": [OX]}
    faults = {
        "A newer Musterbook wrote it in version 2": good | {"version": 2},
        "Species 2, traits.Armor: Armor has levels from 1 to 8.": good
        | {"species": [OX, OX | {"traits": {"Armor": 9}}]},
        "Species 1, attributes: BOD is missing.": good | {"species": [OX | {"attributes": {"STR": 1}}]},
        "cut short": json.dumps(good).encode()[:-20],
    }
    for cause, content in faults.items():
        assert cause in errors(upload(gm, campaign, content).json())["file"]
    assert upload(owner, campaign, good).status_code == 403
    assert not Species.objects.exists()


@pytest.mark.one_database
def test_the_page_follows_what_is_typed_and_saves_a_box_at_a_time(gm, campaign):
    made = gm.submit("/species/new/", {"campaign": campaign["id"], "name": "Mites", "kind": "swarm", "size": "small"})
    page, species = made["HX-Redirect"], Species.objects.get()
    typed = {"_of": stamp(species.version), "attributes.BOD": "777"}
    assert "3,885" in gm.browser.get(page, typed).text

    edit = f"/species/{species.pk}/edit/"
    assert gm.submit(edit, {"mass_kg": "0,5", "skills.running": "2"}).status_code == 204
    assert "3,885" not in gm.browser.get(page, typed).text
    assert gm.get(f"species/{species.pk}/")["mass_kg"] == 0.5
    gm.submit(edit, {"mass_kg": "", "skills.running": ""})
    saved = gm.get(f"species/{species.pk}/")
    assert (saved["mass_kg"], saved["skills"], saved["swarm_count"]) == (10, [], 100)
    assert gm.submit(edit, {"description": "Mine", "_seen.description": stamp("Older")}).status_code == 412


@pytest.mark.one_database
def test_queries_do_not_grow_with_the_campaigns_species(gm, campaign, django_assert_num_queries):
    def visit():
        for page in ("designer/", "designer/export/"):
            assert gm.browser.get(f"/campaigns/{campaign['id']}/{page}").status_code == 200

    design(gm, campaign)
    visit()
    with CaptureQueriesContext(connection) as with_one:
        visit()
    expected = len(with_one)
    upload(gm, campaign, {"format": "musterbook-species", "version": 1, "species": [OX] * 5})
    with django_assert_num_queries(expected):
        visit()
