import pytest

from tests.support import errors, rules_named, stored_rows


@pytest.fixture
def enlisted(enlist):
    """Adds a fighter, and gives its path."""
    return lambda by, name="Brakk", **figures: f"battlelords/fighters/{enlist(name, by, **figures)['id']}/"


def id_of(path):
    return path.split("/")[-2]


def test_hits_wear_the_armor_where_they_land_until_it_is_repaired(enlisted, owner):
    brakk = enlisted(owner, armor="AKM")
    first = owner.post(f"{brakk}hits/", location="chest", damage=10, integrity_loss=3)
    second = owner.post(f"{brakk}hits/", damage=5, weapon_type="pulse", dice={"location": 20})
    assert (first["body_damage"], first["critical"], second["body_points_left"]) == (3, False, 15)
    assert [hit["absorbed"] for hit in owner.get(f"battlelords/hits/?fighter={id_of(brakk)}")["results"]] == [0, 4]

    def chest():
        cover = owner.get(brakk)["locations"]["chest"]
        return cover["absorption"], cover["integrity"]

    owner.post(f"{brakk}repair/", location="chest", absorption=2)
    assert chest() == (2, 12)
    assert "at most 18" in errors(owner.post(f"{brakk}repair/", 400, location="chest", integrity=19))["integrity"]
    owner.post(f"{brakk}repair/")
    assert chest() == (4, 18)


def test_a_bad_die_saves_nothing_and_undo_takes_back_all_of_a_hit(enlisted, owner):
    brakk = enlisted(owner, armor="AKM")
    before = stored_rows()
    refused = owner.post(f"{brakk}hits/", 400, location="chest", damage=15, dice={"system_shock": 101})
    assert list(errors(refused)) == ["dice.system_shock"]
    hit = owner.post(f"{brakk}hits/", location="chest", damage=15, dice={"critical": 60, "system_shock": 99})
    assert (hit["effect"], hit["knocked_out"]) == ("Broken ribs", True)
    owner.undo(hit)
    assert stored_rows() == before


def test_a_critical_hinders_until_its_owner_treats_it(enlisted, owner):
    brakk = enlisted(owner)
    owner.post(f"{brakk}hits/", location="chest", damage=1, again=True, dice={"critical": 60})
    sheet = owner.get(brakk)
    critical = f"battlelords/criticals/{sheet['criticals'][0]['id']}/"
    assert sheet["chances"]["unarmed"] == 35
    owner.patch(critical, 403, penalty=0)
    owner.patch(critical, treated=True)
    assert owner.get(brakk)["chances"]["unarmed"] == 50
    owner.delete(critical)
    assert owner.get(brakk)["criticals"] == []


def test_rest_lifts_temporary_damage_and_leaves_the_real_tenth(enlisted, owner):
    brakk = enlisted(owner)
    assert owner.post(f"{brakk}hits/", damage=23, temporary=True)["knocked_out"]
    assert rules_named(owner.post(f"{brakk}wake/")) == ["Waking"]
    rested = owner.post(f"{brakk}rest/")
    assert (rested["damage"], rested["temporary_damage"], rested["unconscious"]) == (2, 0, False)


def test_a_second_bri_risks_addiction(enlisted, gm):
    brakk = enlisted(gm)
    gm.post(f"{brakk}correct/", body_points_left=10)
    assert gm.post(f"{brakk}injection-odds/", injector="BRI")["addiction"] is None
    assert gm.post(f"{brakk}inject/", injector="BRI", dice={"healing": 7})["cure"]["body_points_left"] == 17
    cure = gm.post(f"{brakk}inject/", injector="BRI", dice={"healing": 7, "addiction": 5})["cure"]
    assert (cure["healed"], cure["addicted"]) == (3, True)


def test_a_medic_revives_another_without_learning_its_figures(enlisted, gm, owner):
    doc, brakk = enlisted(owner, "Doc", skills={"Paramedic": 3}), enlisted(gm, constitution=60)
    assert gm.post(f"{brakk}hits/", damage=30)["killed"]
    gm.post(f"{brakk}wake/", 409)
    dose = {"injector": "mbri", "patient": id_of(brakk)}
    assert owner.post(f"{doc}injection-odds/", **dose)["revival"]["needs"] == 11
    given = owner.post(f"{doc}inject/", **dose, dice={"revival": 11, "healing": [1, 2, 3], "addiction": 11})
    assert (given["text"], given["cure"]) == ("Doc gives Brakk 1 MBRI, and life returns", None)
    assert "Body Points" not in str(owner.get("journal/"))
    sheet = gm.get(brakk)
    assert (sheet["dead"], sheet["body_points_left"], sheet["constitution"]) == (False, 6, 54)

    dose["injector"] = "bri"  # it now has a recent dose and an untreated critical
    odds, given = owner.post(f"{doc}injection-odds/", **dose), owner.post(f"{doc}inject/", **dose)
    assert (odds["addiction"], [roll["name"] for roll in given["rolls"]]) == (None, ["healing"])
    assert "critical" not in f"{odds}{given}"
    assert "addiction" not in str(given).lower()


def test_wounds_are_for_a_fighters_own_player_and_the_gm(enlisted, gm, owner, house):
    own, hidden, known = enlisted(owner), enlisted(gm, "Sniper", hidden=True), enlisted(gm, "Guard")
    gm.post(f"{hidden}hits/", damage=9)
    gm.post(f"{known}hits/", damage=9)
    owner.post(f"{hidden}hits/", 404, damage=1)
    owner.post(f"{known}hits/", 403, damage=1)
    owner.post(f"{own}correct/", 403, dead=False)
    assert "patient" in errors(owner.post(f"{own}inject/", 400, injector="bri", patient=id_of(hidden)))
    assert owner.get("battlelords/hits/")["results"] == owner.get("battlelords/criticals/")["results"] == []
    assert "Sniper" not in str(owner.get("journal/"))
    house(battlelords=False)
    gm.post(f"{known}hits/", 409, damage=1)
    assert gm.get("battlelords/hits/")["results"] == []


@pytest.mark.one_database
def test_wounds_are_drawn_on_the_sheet_and_pass_to_a_copy(enlisted, owner):
    brakk = enlisted(owner, armor="AKM")
    owner.post(f"{brakk}hits/", location="chest", damage=15, cause="<i>Mine", dice={"critical": 60})
    owner.post(f"{brakk}inject/", injector="mbri", dice={"healing": 3, "addiction": 1})
    twin = owner.post(f"{brakk}copy/")
    assert (twin["damage"], twin["addicted"], twin["criticals"][0]["effect"]) == (5, True, "Broken ribs")
    page = owner.browser.get(f"/battlelords/fighters/{twin['id']}/?_inject&doses=2").text
    assert "Chest. AKM: Threshold 3, Absorption 0 of 4, Integrity 17 of 18. Broken ribs" in page
    assert "&lt;i&gt;Mine" in page
    assert "2d8" in page
