from datetime import date, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.companions.selectors import printed
from characters.sheet.selectors import FULL_DOSSIERS, dossier_of
from creatures.animals.rules.dog import DOG
from creatures.species.rules import COMPENDIUM
from tests.characters.support import url
from tests.support import errors, stored_rows

START = date(3067, 3, 1)


@pytest.fixture
def rook(gm, owner, campaign):
    """Animal Handling +4, with Animal Empathy."""
    made = owner.post("characters/", name="Rook", campaign=campaign["id"], template="Canine Soldier")
    gm.post(url(made, "approve/"))
    return made


@pytest.fixture
def gain(gm, rook):
    def gain(key, name="Shade", by=gm):
        return by.post("animals/", master=rook["id"], species=str(COMPENDIUM[key].id), name=name)

    return gain


@pytest.fixture
def advance(gm, campaign):
    def advance(days, verb="advance", **body):
        reply = gm.call("POST", f"campaigns/{campaign['id']}/{verb}/", {"to": str(START + timedelta(days)), **body})
        assert reply.status_code < 300, reply.content
        return reply.json()

    return advance


def at(animal, rest=""):
    return f"animals/{animal['id']}/{rest}"


def texts(step):
    return [event["text"] for event in step["events"]]


def handle(user, master, animal, status=201, **more):
    return user.post("orders/", status, character=master["id"], activity="handle", animal=animal["id"], **more)


def test_an_animal_is_gained_run_given_away_and_released(gm, owner, fellow, campaign, rook, gain):
    khog = gain("khog", by=owner)
    assert (khog["warnings"][0]["kind"], gm.get(url(rook))["status"]) == ("breach", "waiting")
    assert owner.patch(at(khog), name="Nib")["name"] == "Nib"
    owner.patch(at(khog), 403, attributes={"STR": 9})
    fellow.get(at(khog), 404)
    assert fellow.get("animals/")["count"] == 0

    assert owner.post(at(khog, "roll/"), check="perception", dice={"check": [2, 2]})["margin"] == 3
    assert owner.post(at(khog, "roll/"), check="Perception by scent", dice={"check": [2, 2]})["margin"] == 5
    assert owner.post(at(khog, "commands/"), order="Stay", dice={"check": [1, 2]})["margin"] == 2
    edited = gm.patch(at(khog), attributes={"bod": 6}, traits={"Lost Limb": 2, "Skittish": None}, speeds={"run": 9})
    assert edited["condition"]["damage_capacity"] == 12
    assert "traits.Flight" in errors(gm.patch(at(khog), 400, traits={"Flight": 1}))
    for user in (gm, owner):
        for page in (at(khog), at(khog, "history/"), url(khog, "health/"), url(rook, "sheet/"), url(rook, "animals/")):
            assert b"Nib" in user.browser.get(f"/{page}").content
    assert [each["name"] for each in owner.get(url(rook, "sheet/"))["animals"]] == ["Nib"]
    assert "Lost Limb 2" in printed(dossier_of(FULL_DOSSIERS.get(pk=rook["id"])))[0][1][0][1]

    gm.patch(url(rook), owner=str(fellow.user.pk))
    owner.get(at(khog), 404)
    heir = owner.post("characters/", name="Ada", campaign=campaign["id"])
    fellow.delete(url(rook))
    assert b"Rook (archived)" in fellow.browser.get(f"/campaigns/{campaign['id']}/animals/").content
    assert b"who is archived" in fellow.browser.get(f"/{at(khog)}").content
    fellow.post(at(khog, "give/"), 200, master=heir["id"])
    owner.delete(at(khog))
    assert owner.get(url(heir, "sheet/"))["animals"] == []
    assert owner.post(at(khog, "restore/"), 200)["master"] == heir["id"]


def test_taming_is_retried_and_then_a_program_is_taught(gm, owner, rook, gain, advance):
    reaper = gain("black-reaper")  # WIL 5, INT 3
    assert errors(handle(owner, rook, reaper, 400, program="Guard")) == {"program": "Shade must be tamed first."}
    order = handle(owner, rook, reaper)
    assert (order["next_lesson"], order["check"]["modifier"]) == ("3067-04-05", 9)

    before = stored_rows()
    assert "Rook tries to tame Shade: 97% to succeed" in texts(advance(70, "preview-advance"))
    assert stored_rows() == before
    dice = {"Rook: taming": [1, 1], "Rook: taming_2": [3, 3]}
    step = advance(70, dice=dice)
    assert {"Rook fails to tame Shade, and starts again", "Rook tames Shade, whose WIL falls by 1"} <= {*texts(step)}
    at_once = owner.get(at(reaper))
    assert (at_once["tame"], at_once["condition"]["fatigue_capacity"]) == (True, 8)
    gm.post(f"journal/{step['entry']}/undo/")
    assert owner.get(at(reaper))["block"]["attributes"]["WIL"] == 5
    for days, typed in ((20, {}), (35, {"taming": [1, 1]}), (69, {}), (70, {"taming": [3, 3]})):
        advance(days, dice=typed)
    assert owner.get(at(reaper)) == at_once

    handle(owner, rook, reaper, program="Mount")  # Animal Agility +2 is 50 XP, and each lesson here gives 18
    advance(84, dice={"handling": [6, 5], "handling_2": [6, 5]})
    assert owner.get(at(reaper))["training_xp"] == {"mount": 36}
    assert "Rook finishes training Shade: Animal Agility +2, Skittish" in texts(advance(120, dice={"handling": [6, 5]}))
    assert owner.get(at(reaper))["programs"] == ["Mount"]


def test_the_gm_decides_what_can_be_tamed_and_what_a_strange_world_does(gm, owner, rook, gain, advance):
    horse, gryphid = gain("hells-horse", "Ember"), gain("kladnistan-gryphid", "Gale")
    assert errors(handle(owner, rook, horse, 400)) == {"animal": "Ember cannot be tamed."}
    gm.patch(at(horse), tamable=True)
    owner.post(at(horse, "graduate/"), 403)
    assert gm.post(at(horse, "graduate/"), 200)["tame"]

    novice = owner.post("characters/", name="Ada", campaign=rook["campaign"])
    assert handle(owner, novice, horse, program="Guard")["reason"] == "handling another's animal takes the GM's word"
    owner.post(at(horse, "give/"), 200, master=novice["id"])
    assert "without Animal Handling +3" in handle(owner, novice, horse, program="Guard")["reason"]

    gm.post(at(horse, "transplant/"), 409)
    assert gm.post(at(gryphid, "transplant/"), 200, dice={"weeks": 2})["sickens_on"] == "3067-03-15"
    step = advance(30)
    assert [(each["date"], each["text"]) for each in step["events"] if "Gale" in each["text"]] == [
        ("3067-03-15", "Gale sickens, away from its homeworld")
    ]
    assert "Gale is ill" in str(step)
    gm.post(at(gryphid, "remedy/"), 200)
    assert "Gale" not in str(advance(31))


def test_a_kept_animal_heals_and_one_left_in_the_wild_does_not(gm, owner, fellow, campaign, rook, advance):
    fight = gm.post("encounters/", campaign=campaign["id"], name="Thicket")
    species = str(COMPENDIUM["black-reaper"].id)
    kept, left = (gm.post("combatants/", encounter=fight["id"], species=species, side="Wildlife") for _ in range(2))
    assert "combatant" in errors(owner.post("animals/", 400, master=rook["id"], combatant=kept["id"]))
    animal, stray = (
        gm.post("animals/", master=rook["id"], combatant=kept["id"], name="Shade"),
        {"id": left["character"]},
    )
    for each in (animal, stray):
        gm.patch(at(each, "condition/"), damage=4, bleeding=each is animal)

    medic = fellow.post("characters/", name="Ada", campaign=campaign["id"], skills={"MedTech": 4})
    aid = {"character": animal["id"], "treatment": "first_aid", "dice": {"check": [5, 5]}}
    assert "medic" in errors(owner.post("treatments/", 400, medic=animal["id"], **aid))
    fellow.post("treatments/", medic=medic["id"], **aid)
    fellow.post("orders/", character=medic["id"], activity="tend", patient=animal["id"])
    for page in ("health", "downtime"):
        assert b"Shade" in gm.browser.get(f"/campaigns/{campaign['id']}/{page}/").content
    advance(60)
    assert [gm.get(at(each))["condition"]["damage"] for each in (animal, stray)] == [0, 4]

    gm.patch(at(animal, "condition/"), damage=1)
    owner.patch(at(animal, "condition/"), damage=0)
    assert gm.get(url(rook))["status"] == "waiting"


def test_a_canine_soldier_brings_a_dog_into_a_campaign(gm, owner, campaign):
    assert "dog" in errors(owner.post("characters/", 400, name="Ada", template="Sniper", dog=True))
    rook = owner.post("characters/", name="Rook", template="Canine Soldier", dog=True)
    (dog,) = owner.get(url(rook, "sheet/"))["animals"]
    assert (dog["house_species"], dog["tame"], dog["campaign"]) == (True, True, None)
    assert b"no time passes" in owner.browser.get(f"/{at(dog)}").content
    assert "is not copied" in str(owner.post(url(rook, "duplicate/"))["warnings"])
    owner.post(url(rook, "join/"), 200, campaign=campaign["id"])
    assert gm.get(at(dog))["campaign"] == campaign["id"]

    def queries():
        with CaptureQueriesContext(connection) as made:
            owner.get("animals/")
            owner.browser.get(f"/{url(rook, 'sheet/')}")
        return len(made)

    queries()
    few = queries()
    for _ in range(3):
        gm.post("animals/", master=rook["id"], species=str(DOG.id))
    assert queries() <= few
