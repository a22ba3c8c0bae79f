import json
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from pypdf import PdfReader

from combat.battlelords.fighters import models
from combat.battlelords.sheets import files
from combat.battlelords.wounds.models import BattlelordHit
from tests.support import errors, rules_named

KIT = {"weapons": ["Savage-B"], "armor": ["AKM", "AKMH"], "matrices": "Electrical Discharge"}


def at(fighter, action=""):
    return f"battlelords/fighters/{fighter['id']}/{action}"


def imported(person, campaign, data):
    file = SimpleUploadedFile("fighters.json", json.dumps(data).encode())
    return person.client.post("/api/v1/imports/", {"campaign": campaign["id"], "file": file})


def test_shots_spend_rounds_and_a_drop_can_break_the_gun(enlist, owner):
    brakk = enlist(by=owner, skills={"Projectile Weapons": 3}, **KIT)
    gun, roll = brakk["weapons"][0]["id"], at(brakk, "roll/")
    route = f"battlelords/carried-weapons/{gun}/"
    assert (brakk["encumbrance"], brakk["chances"]["weapons"][gun]) == (29, [87, 85, 82, 72, 67, 37, 0, None])
    dice = {"check": 45, "damage": [3, 4]}
    shot = owner.post(roll, test="attack", weapon=gun, bracket=2, modifiers=[{"value": -40}], dice=dice)
    assert (shot["needs"], shot["success"], shot["damage"], owner.get(route)["rounds"]) == (45, True, 7, 14)
    dropped = owner.post(roll, test="drop", weapon=gun, dice={"check": 91})
    assert rules_named(owner.post(at(brakk, "odds/"), test="attack", weapon=gun)) == ["Fault"]
    owner.undo(dropped)
    assert owner.post(roll, test="attack", weapon=gun, dice={"check": 99, "malfunction": 100})["malfunction"]
    assert owner.post(f"{route}reload/")["fault"]
    assert owner.post(f"{route}clear-fault/")["fault"] == ""
    assert owner.patch(route, quantity=10)["rounds"] == 10
    assert errors(owner.patch(route, 400, rounds=11)) == {"rounds": "It holds 10 rounds."}
    owner.delete(route)
    assert owner.get(at(brakk))["encumbrance"] == 25


def test_power_points_return_as_the_date_moves(enlist, gm, campaign):
    zen = enlist(energy_bracket=1, iq_modifier=2, **KIT)
    generate = f"battlelords/carried-matrices/{zen['matrices'][0]['id']}/generate/"
    assert gm.post(generate, boost=2, dice={"damage": 3})["damage"] == 7
    assert rules_named(gm.post(generate)) == ["Power Points"]
    gm.undo(gm.post(at(zen, "new-day/")))
    assert gm.get(at(zen))["power_points_left"] == 0
    gm.post(f"campaigns/{campaign['id']}/advance/", to="3067-03-03")
    assert gm.get(at(zen))["power_points_left"] == 3


def test_figures_are_for_its_player_and_the_switch_hides_everything(enlist, gm, owner, campaign, house):
    brakk, page = enlist("Lurker", hidden=True), f"/campaigns/{campaign['id']}/battlelords/"
    assert "Lurker" not in owner.browser.get(page).text + json.dumps(owner.get("journal/"))
    gm.patch(at(brakk), hidden=False)
    assert "Lurker" in owner.browser.get(page).text
    owner.get(at(brakk), 404)
    owner.patch(at(brakk), 403, body_points=1)
    gm.patch(at(brakk), owner=owner.user.pk)
    assert owner.patch(at(brakk), skills={"Paramedic": 2}, survival={"Fire": 30})["survival"] == {"fire": 30}
    assert owner.patch(at(brakk), skills={"paramedic": None})["skills"] == {}
    owner.patch(at(brakk), 403, hidden=True)
    gm.delete(at(brakk))
    gm.post(at(brakk, "restore/"))
    house(battlelords=False)
    assert (gm.get("battlelords/fighters/")["results"], gm.browser.get(page).status_code) == ([], 404)
    gm.get(at(brakk), 404)
    assert "does not play Battlelords" in errors(gm.patch(at(brakk), 409, sprint=3))[None]


def test_a_file_and_a_copy_keep_everything_and_a_bad_file_nothing(enlist, gm, campaign):
    brakk = enlist(skills={"Paramedic": 1}, survival={"cold": 20}, power_points_spent=1, notes="Owes 5", **KIT)
    gm.post(at(brakk, "hits/"), location="chest", damage=15, integrity_loss=3)
    data = gm.get(at(brakk, "export/"))
    (entry,) = data["fighters"]
    assert entry["hits"][0]["critical"]
    assert entry["armor"][0]["wear"] == [{"location": "chest", "integrity": 3, "absorption": 4}]
    arrived = imported(gm, campaign, data).json()
    assert rules_named(arrived) == ["Same name"]
    assert gm.get(at(arrived["created"][0], "export/")) == data
    assert gm.get(at(gm.post(at(brakk, "copy/")), "export/"))["fighters"] == [entry | {"name": "Brakk (copy)"}]
    broken = entry | {"weapons": [entry["weapons"][0] | {"damage": "lots"}]}
    for bad, cause in [({"version": 2}, "newer"), ({"fighters": [entry, broken]}, "Fighter 2, weapons 1, damage: ")]:
        assert cause in imported(gm, campaign, data | bad).json()["errors"][0]["detail"]
    assert gm.get("battlelords/fighters/")["count"] == 3


@pytest.mark.parametrize(
    ("model", "shape"),
    [
        (models.Battlelord, files.FiledFighter),
        (models.BattlelordWeapon, files.FiledWeapon),
        (models.BattlelordArmor, files.FiledArmor),
        (models.BattlelordWear, files.FiledWear),
        (models.BattlelordMatrix, files.FiledMatrix),
        (models.BattlelordCritical, files.FiledCritical),
        (BattlelordHit, files.FiledHit),
    ],
)
def test_a_file_holds_every_column(model, shape):
    local = {"id", "version", "archived", "search_name", "search_text", "number"}
    assert {field.name for field in model._meta.fields if not field.is_relation} - local <= set(shape().fields)


@pytest.mark.one_database
def test_a_long_sheet_prints_whole(enlist, gm):
    brakk = enlist("#Brakk *", skills={f"Skill {number}": 8 for number in range(70)}, **KIT)
    pages = PdfReader(BytesIO(gm.call("GET", at(brakk, "sheet/")).content)).pages
    text = "".join(page.extract_text() for page in pages)
    assert [each for each in ("#Brakk *", "Savage-B", "73%", "AKMH", "Skill 69", "Discharge") if each not in text] == []
    assert "130%" in text  # not 100%, or a difficulty of -25 would come out wrong on paper
