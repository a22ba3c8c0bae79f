from itertools import product

import pytest

from tests.characters.support import buy, queue, url
from tests.characters.test_queries import queries
from tests.combat.fights import Fight
from tests.support import errors, named, rules_named, stored_rows

MARKUP = "<i>x</i>"


@pytest.fixture
def medic(fellow, campaign):
    build = {"attributes": {"INT": 4, "DEX": 4, "BOD": 4, "WIL": 4}, "skills": {"MedTech": 2, "Surgery": 1}}
    return fellow.post("characters/", name=f"Doc {MARKUP}", campaign=campaign["id"], **build)


def wound(gm, character, name, status=201, **options):
    return gm.post("injuries/", status, character=character["id"], injury=name, **options)


def chart(user, character):
    return user.get(url(character, "health/"))


def treat(user, patient, treatment, medic=None, status=201, route="treatments/", **options):
    by = {"medic": medic["id"]} if medic else {}
    return user.post(route, status, character=patient["id"], treatment=treatment, **by, **options)


def test_a_hit_in_a_fight_leaves_a_wound_that_alters_attacks_until_it_is_undone(gm, campaign, house, mara, medic):
    house(hit_locations="expanded")
    buy(gm, mara, "Auto-Pistol", equipped=True)
    fight = Fight(gm, campaign)
    hero, foe = fight.add(mara), fight.add(medic)
    before = stored_rows()

    hit = fight.hurt(hero, 2, {"location": 10, "location_detail": 4})

    assert [each["name"] for each in gm.sheet(mara)["injuries"]] == ["Fractured right forearm"]
    assert {"label": "Fractured right forearm", "value": -2} in fight.odds("shoot", hero, foe, range_m=4)["modifiers"]
    gm.undo(hit)
    assert stored_rows() == before


def test_only_a_gm_adds_and_removes_injuries(gm, owner, fellow, mara):
    wound(owner, mara, "Fractured ribs", 403)
    assert "side" in errors(wound(gm, mara, "Fractured femur", 400))
    assert "injury" in errors(wound(gm, mara, "Fractured ego", 400))
    assert "permanent" in errors(wound(gm, mara, "Bruised jaw", 400, permanent=True))
    added = wound(gm, mara, "compound fracture of the femur", side="left", points=5)
    seen = chart(owner, mara)
    assert (named(seen["zones"], "left leg")["state"], seen["condition"]["bleeding_rate"]) == ("wounded", 1)
    assert seen["injuries"][0]["needs"] == "Needs surgery within 5 days, or it becomes permanent"
    fellow.get(url(mara, "health/"), 404)
    assert [user.get("injuries/?search=femur")["count"] for user in (owner, fellow)] == [1, 0]
    assert owner.get(f"injuries/{added['id']}/")["character"] == mara["id"]
    owner.delete(f"injuries/{added['id']}/", 403)
    fellow.delete(f"injuries/{added['id']}/", 404)
    gm.delete(f"injuries/{added['id']}/")
    assert owner.sheet(mara)["movement"]["run"] == 20


@pytest.mark.one_database
def test_internal_bleeding_takes_a_diagnosis_and_surgery(gm, owner, fellow, campaign, mara, medic):
    gm.patch(url(mara, "condition/"), damage=3, bleeding=True)
    wound(gm, mara, "Internal bleeding in the abdomen", points=3)
    owner.post(url(mara, "rest-days/"), 409, days=1, under_care=True)
    rates = []
    for treatment, dice in (("first_aid", 9), ("diagnosis", 9), ("surgery", 3), ("surgery", 9)):
        assert treat(fellow, mara, treatment, medic, dice={"check": dice})["warnings"] == []
        rates.append(chart(owner, mara)["condition"]["bleeding_rate"])
    assert rates == [1, 1, 1, 0]
    heard = str(owner.get(f"journal/?campaign={campaign['id']}")["results"][0])
    assert "Surgery for Mara" in heard
    assert "'label': 'Surgery', 'value'" not in heard


def test_the_odds_of_a_treatment_equal_its_rolls(gm, mara, medic):
    gm.patch(url(mara, "condition/"), damage=3)
    odds = treat(gm, mara, "first_aid", medic, 200, "treatments/odds/")
    assert (odds["tn"], odds["modifier"]) == (7, 0)
    assert odds["chance"] == pytest.approx(sum(a + b >= 7 for a, b in product(range(1, 7), repeat=2)) / 36, abs=1e-4)
    assert [treat(gm, mara, "first_aid", medic, dice={"check": n})["success"] for n in (6, 7)] == [False, True]


@pytest.mark.one_database
def test_who_may_treat_whom(gm, owner, fellow, outsider, campaign, veteran, medic):
    foe = gm.post("characters/", name="Spy", campaign=campaign["id"], kind="npc")
    wound(gm, veteran, "Dislocated hip", side="left")
    treat(owner, veteran, "reset", medic, 403)
    treat(fellow, veteran, "reset", None, 403, doctor={"level": 3})
    treat(owner, veteran, "reset", None, 403, margin=1)
    treat(outsider, veteran, "reset", medic, 404)
    treat(fellow, foe, "first_aid", medic, 404)
    assert "medic" in errors(treat(owner, veteran, "reset", foe, 400))
    treat(gm, veteran, "diagnosis", medic, 409)
    treat(gm, veteran, "reset", foe, margin=-1)
    assert "Spy" not in str(owner.get(f"journal/?campaign={campaign['id']}"))
    assert rules_named(treat(owner, veteran, "reset", doctor={"level": 3}, dice={"check": 9})) == ["Healing"]
    assert (queue(gm), chart(owner, veteran)["treatments"]) == (["Mara Okonkwo"], [])


def test_items_spend_doses_and_remind_of_addiction(gm, owner, fellow, mara, medic):
    pack, patch, knife = (buy(gm, medic, name, free=True) for name in ("Medipack", "Stimpatch", "Knife"))
    gm.patch(url(mara, "condition/"), damage=6, fatigue=5, stunned=True)
    route, before = url(medic, "use-item/"), stored_rows()

    used = fellow.post(route, gear=pack["id"], patient=mara["id"])

    now = chart(owner, mara)["condition"]
    assert (now["fatigue"], now["stunned"], now["injury_modifier"], rules_named(used)) == (3, False, -1, ["Addiction"])
    assert named(chart(fellow, medic)["supplies"], "Medipack")["doses"] == 23
    gm.undo(used)
    assert stored_rows() == before
    fellow.post(route, gear=patch["id"])
    fellow.post(route, 409, gear=patch["id"])
    fellow.post(route, 400, gear=knife["id"])
    owner.post(route, 403, gear=pack["id"])
    owner.post(url(mara, "use-item/"), 400, gear=pack["id"])


def test_a_players_days_of_rest_wait_for_the_gm_and_undo_as_one(gm, owner, veteran):
    gm.patch(url(veteran, "condition/"), damage=3)
    wound(gm, veteran, "Fractured wrist", side="left", points=3)
    treat(gm, veteran, "surgery", margin=0)
    before = stored_rows()
    assert "days" in errors(owner.post(url(veteran, "rest-days/"), 400, days=0))

    rested = owner.post(url(veteran, "rest-days/"), days=4, under_care=True)

    assert (rested["healed"], queue(gm)) == (3, ["Mara Okonkwo"])
    assert [each["needs"] for each in owner.sheet(veteran)["injuries"]] == ["Passes in 2 days"]
    owner.undo(rested)
    assert stored_rows() == before


def test_a_gm_rests_the_party(gm, owner, campaign, mara, medic):
    foe = gm.post("characters/", name="Spy", campaign=campaign["id"], kind="npc")
    for each in (mara, medic, foe):
        gm.patch(url(each, "condition/"), damage=1, bleeding=each is medic)
    owner.post("rests/", 403, campaign=campaign["id"], days=7)
    gm.post("rests/", 400, campaign=campaign["id"], days=7, characters=[])
    rested = gm.post("rests/", campaign=campaign["id"], days=7)
    assert ([each["healed"] for each in rested["characters"]], rules_named(rested)) == ([0, 1], ["Rest"])
    gm.post("rests/", campaign=campaign["id"], days=7, characters=[foe["id"], medic["id"]], under_care=True)
    assert "Spy" not in str(owner.get(f"journal/?campaign={campaign['id']}"))


@pytest.mark.one_database
def test_pages_keep_text_as_text_and_their_queries_do_not_grow(gm, fellow, campaign, mara, medic):
    wound(gm, mara, "Fractured ribs")
    buy(gm, mara, "Medipack", free=True)
    assert gm.submit("/rests/new/", {"campaign": campaign["id"], "days": 1}).status_code == 204
    surgery = f"?character={mara['id']}&treatment=surgery&medic={medic['id']}"
    pages = [f"/{url(mara, 'health/')}{surgery}", f"/campaigns/{campaign['id']}/health/", f"/{url(mara, 'sheet/')}"]
    before = [queries(gm.browser, page) for page in pages]
    for each, name in product((mara, medic), ("Punctured lung", "Sprained groin")):
        wound(gm, each, name)
    assert [queries(gm.browser, page) for page in pages] == before
    shown = fellow.browser.get(f"/{url(medic, 'health/')}{surgery}").text
    assert "data-chance" in shown
    assert all(MARKUP not in text for text in (shown, *(gm.browser.get(page).text for page in pages)))
    assert fellow.browser.get(pages[1]).status_code == 403
