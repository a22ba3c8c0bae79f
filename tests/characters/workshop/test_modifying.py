import pytest

from tests.characters.support import buy
from tests.support import errors, rules_named, stored_rows

CLAYMORE = "Pistol (Sternsnacht Claymore)"
HARDER = {"change": "power", "raise": "bd", "pay": "range"}


@pytest.fixture
def gun(gm, mara):
    return buy(gm, mara, CLAYMORE, free=True, equipped=True)


def modify(user, gear, status=201, **body):
    return user.post(f"gear/{gear['id']}/modifications/", status, **body)


def test_two_modifications_come_to_the_price_of_a_custom_weapon_and_a_third_is_refused(gm, mara, gun):
    before, purse = stored_rows(), gm.sheet(mara)["cbills"]
    first, second = (modify(gm, gun, **HARDER, margin=3) for _ in range(2))
    now = second["gear"]
    assert (now["bd"], now["ranges"], now["cost"]) == (8, [3, 8, 19, 35], 2000)
    assert (first["price"], second["price"], second["hours"], gm.sheet(mara)["cbills"]) == (400, 1400, 8, purse - 1800)
    assert "2 modifications" in errors(modify(gm, gun, 400, change="capacity", margin=3))["change"]
    gm.undo(second)
    gm.undo(first)
    assert stored_rows() == before


def test_who_does_the_work_decides_its_terms_and_price(gm, owner, fellow, campaign, gun):
    def preview(status=200, **body):
        return owner.post(f"gear/{gun['id']}/modification-preview/", status, **HARDER, **body)

    build = {"campaign": campaign["id"], "skills": {"Technician/Weapons": 5}}
    smith, hidden = (
        fellow.post("characters/", name="Smith", **build),
        gm.post("characters/", name="X", kind="npc", **build),
    )
    before, own, theirs, hired = stored_rows(), preview(), preview(technician=smith["id"]), preview(hired={"level": 6})
    assert [each["price"] for each in (own, theirs, hired)] == [200, 200, 400]
    assert [term["label"] for term in theirs["check"]["modifiers"]] == ["Modifiers", "First modification"]
    assert (hired["check"]["modifier"], "Workshop" in rules_named(hired)) == (3, True)
    assert sum(each["chance"] for each in own["endings"]) == pytest.approx(1)
    assert "technician" in errors(preview(400, technician=hidden["id"]))
    assert stored_rows() == before


def test_a_player_rolls_and_only_a_gm_decides(gm, owner, fellow, gun):
    modify(owner, gun, 403, **HARDER, margin=5)
    modify(owner, gun, 403, **HARDER, price=0)
    modify(fellow, gun, 404, **HARDER)
    owner.patch(f"gear/{gun['id']}/condition/", 403, quality="Gold")
    assert errors(modify(owner, gun, 400, **HARDER | {"pay": "bd"})) == {
        "pay": "For this change it must be ap or range."
    }
    missed = modify(owner, gun, **HARDER, hired={"level": 4}, dice={"check": 3})
    assert (missed["ending"], missed["price"], missed["gear"]["bd"]) == ("failed", 0, 6)
    bare = modify(owner, gun, **HARDER, hired={"level": 4}, dice={"check": 8})
    assert (bare["ending"], bare["gear"]["bd"]) == ("rough", 7)
    assert "jams on fumble" in bare["gear"]["tags"]
    corrected = gm.patch(f"gear/{gun['id']}/condition/", modifications=0, quality="discount")
    assert (corrected["bd"], corrected["cost"], corrected["quality"]) == (6, 100, "Discount")


def test_a_wrecked_feed_can_be_repaired_and_a_destroyed_weapon_cannot(gm, mara, gun):
    def repair(status):
        return gm.post(f"characters/{mara['id']}/chores/", status, chore="repair", item=gun["id"], margin=0)

    assert modify(gm, gun, change="capacity", margin=-10)["gear"]["fault"] == "feed wrecked"
    modify(gm, gun, 409, change="capacity", margin=2)
    repair(201)
    ruined = modify(gm, gun, **HARDER, margin=-10)["gear"]
    assert (ruined["equipped"], ruined["tags"][-2:]) == (False, ["destroyed", "unusable"])
    assert "beyond repair" in errors(repair(409))[None]


def test_graded_and_modified_things_keep_lines_of_their_own(gm, mara):
    plain = buy(gm, mara, "Rangefinder Binoculars", quantity=3)
    gold = buy(gm, mara, "Rangefinder Binoculars", quality="gold", equipped=True)
    assert (gold["id"] != plain["id"], gold["cost"]) == (True, 3 * plain["cost"])
    terms = gm.post(f"characters/{mara['id']}/odds/", skill="Perception")["modifiers"]
    assert {"label": "Rangefinder Binoculars, gold quality", "value": 1} in terms
    modify(gm, plain, change="quality", margin=0)
    buy(gm, mara, "Rangefinder Binoculars")
    lines = gm.get(f"gear/?character={mara['id']}&search=binoculars")["results"]
    assert sorted((each["quality"], each["quantity"]) for each in lines) == [("Gold", 1), ("Gold", 1), ("Standard", 3)]


@pytest.mark.one_database
def test_the_pages_show_a_choice_that_no_longer_holds_in_place(owner, mara, gun):
    bench = owner.browser.get(f"/gear/{gun['id']}/workshop/?change=power&raise=ap&pay=ap")
    assert "3B/6 → 4B/5" in bench.text
    panel = owner.browser.get(f"/characters/{mara['id']}/gear/maintenance/?chore=repair")
    assert (panel.status_code, "nothing that needs repair" in panel.text) == (200, True)
