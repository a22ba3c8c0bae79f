from uuid import uuid4

import pytest

from tests.combat.fights import Fight, picked
from tests.support import errors, named, stored_rows


@pytest.mark.one_database
def test_sides_default_by_kind_of_character(fight, mara, pirate):
    sides = [fight.add(mara)["side"], fight.add(pirate)["side"], fight.add("Thug", side="Locals")["side"]]
    assert sides == ["Party", "Opposition", "Locals"]


@pytest.mark.one_database
def test_the_party_is_the_living_player_characters(gm, fellow, campaign, fight, hero, pirate):
    fellow.post("characters/", name="Ivo", campaign=campaign["id"])
    fight.edit(hero, condition={"dead": True})
    assert Fight(gm, campaign, party=True).names() == ["Ivo"]


@pytest.mark.parametrize("who", ["3 guards", "3x Guard", "3 × GUARDS"])
@pytest.mark.one_database
def test_three_guards_come_numbered_and_armed(gm, fight, who):
    added = fight.add(who)["added"]
    assert fight.names() == ["Guard 1", "Guard 2", "Guard 3"]
    assert named(gm.sheet({"id": added[2]["character"]})["gear"], "Auto-Pistol")["loaded"] == 10


def test_like_combatants_are_never_mixed_up(fight, guards):
    fight.remove(guards[1])
    fight.hurt(fight.add("guard"), 2)
    damage = {each["name"]: each["condition"]["damage"] for each in fight.seen()["combatants"]}
    assert damage == {"Guard 1": 0, "Guard 3": 0, "Guard 4": 2}


def test_copies_of_an_npc_are_unhurt_and_have_its_gear(gm, fight, foe):
    fight.hurt(foe, 2)
    twins = fight.add("2 pirates")["added"]
    assert [(each["name"], each["condition"]["damage"]) for each in twins] == [("Pirate 2", 0), ("Pirate 3", 0)]
    sheet = gm.sheet({"id": twins[1]["character"]})
    assert (sheet["attributes"]["BOD"]["score"], [each["name"] for each in sheet["gear"]]) == (6, ["Flak Jacket"])


def test_a_template_makes_independent_npcs(gm, fight):
    first, second = fight.add("Hot Shot", count=2)["added"]
    fight.hurt(first, 1)
    sheet = gm.sheet({"id": second["character"]})
    assert (sheet["name"], sheet["attributes"]["DEX"]["score"], sheet["condition"]["damage"]) == ("Hot Shot 2", 7, 0)


@pytest.mark.one_database
def test_a_name_that_begins_with_a_number_is_not_a_count(gm, campaign, fight):
    gm.post("characters/", name="2 Fingers", campaign=campaign["id"], kind="npc")
    fight.add("2 fingers")
    assert fight.names() == ["2 Fingers"]


def test_namesakes_get_labels_that_differ_in_more_than_punctuation(gm, campaign, fight):
    for name in ("Rook", "Rook-2", "Rook"):
        fight.add(gm.post("characters/", name=name, campaign=campaign["id"], kind="npc"))
    assert fight.names() == ["Rook", "Rook-2", "Rook 3"]


def test_a_label_cannot_be_taken_twice(fight, guards):
    assert "already has" in errors(fight.edit(guards[0], 400, name="guard 2"))["name"]


def test_a_player_character_joins_only_once(fight, mara, hero):
    assert "already here" in errors(fight.add(mara, 400))["character"]
    fight.remove(hero)
    assert fight.add(mara)["name"] == "Mara Okonkwo"


def test_an_encounter_holds_two_hundred_who_still_exist(gm, fight):
    crowd = fight.add("200 civilians")
    assert "200" in errors(fight.add("thug", 400))["count"]
    gm.delete(f"characters/{crowd['character']}/")
    fight.add("thug")
    assert len(fight.names()) == 200


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, "who"),
        ({"who": "3 gaurds"}, "who"),
        ({"who": "0 guards"}, "who"),
        ({"who": "201 guards"}, "who"),
        ({"who": "guard", "count": 0}, "count"),
        ({"character": str(uuid4())}, "character"),
    ],
)
def test_a_bad_request_to_join_names_its_field_and_adds_nobody(fight, body, field):
    before = stored_rows()
    assert list(errors(fight.add(status=400, **body))) == [field]
    assert stored_rows() == before


def test_another_campaigns_character_cannot_join(gm, mara):
    elsewhere = Fight(gm, gm.post("campaigns/", name="Elsewhere", date="3025-01-01"))
    assert "character" in errors(elsewhere.add(mara, 400))


def test_one_edit_logs_both_label_and_condition(gm, fight, foe):
    edited = fight.edit(foe, side="Lancers", condition={"damage": 2})
    assert gm.get(f"journal/{edited['entry']}/")["text"] == "Pirate: side Lancers, damage 2"


def test_only_a_gm_manages_the_fight(owner, campaign, fight, hero):
    before = stored_rows()
    owner.post("encounters/", 403, campaign=campaign["id"], name="Mine")
    owner.post("combatants/", 403, encounter=fight.id, who="guard")
    owner.post(f"{fight.path}initiative/", 403)
    owner.patch(fight.path, 403, ended=True)
    owner.patch(f"combatants/{hero['id']}/", 403, initiative=99)
    owner.delete(f"combatants/{hero['id']}/", 403)
    owner.delete(fight.path, 403)
    assert stored_rows() == before


@pytest.mark.one_database
def test_an_ended_fight_waits_to_be_resumed(gm, fight, guards):
    fight.line_up(*guards)
    fight.next()
    assert picked(gm.patch(fight.path, ended=True), "ended", "current") == (True, None)
    fight.next(409)
    fight.hurt(guards[0], 1, status=409)
    gm.patch(fight.path, ended=False)
    assert fight.current() == "Guard 2"


@pytest.mark.one_database
def test_wounds_outlast_a_deleted_encounter(gm, fight, mara, hero):
    fight.hurt(hero, 2)
    gm.delete(fight.path)
    gm.get(fight.path, 404)
    assert gm.sheet(mara)["condition"]["damage"] == 2
