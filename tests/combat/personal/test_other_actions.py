import pytest

from tests.combat.fights import picked
from tests.support import errors


@pytest.mark.one_database
def test_a_move_goes_the_whole_way_and_bears_on_both_sides(fight, hero, foe):
    assert fight.act("move", foe, gait="run")["text"] == "Pirate runs 18 m"
    fight.act("move", hero, gait="walk", metres=3)
    terms = {each["label"]: each["value"] for each in fight.odds("shoot", hero, foe)["modifiers"]}
    assert picked(terms, "Attacker moved: walk", "Target moved 18 m") == (-1, -1)


def test_dropping_and_standing_need_no_gait(fight, foe):
    assert fight.act("move", foe, prone=True)["text"] == "Pirate drops prone"
    assert fight.act("move", foe)["text"] == "Pirate stands"
    assert "gait" in errors(fight.act("move", foe, status=400))


def test_crawling_stays_on_the_ground(fight, foe):
    fight.act("move", foe, prone=True)
    assert fight.act("move", foe, gait="crawl")["text"] == "Pirate crawls 2 m"
    assert fight.row(foe)["states"] == ["Prone"]


@pytest.mark.one_database
def test_a_sprint_can_end_in_collapse(fight, foe):
    fight.edit(foe, condition={"fatigue": 7})
    assert fight.act("move", foe, gait="sprint")["text"] == "Pirate sprints 36 m and is unconscious"
    assert fight.condition(foe)["fatigue"] == 8


@pytest.mark.one_database
def test_the_fit_tire_every_second_sprint(gm, fight, pirate, foe):
    gm.patch(f"characters/{pirate['id']}/", traits={"Fit": 2})
    for _ in range(3):
        fight.act("move", foe, gait="sprint")
    assert fight.condition(foe)["fatigue"] == 1


@pytest.mark.one_database
def test_stun_is_shaken_off_once(fight, foe):
    fight.edit(foe, condition={"stunned": True})
    assert fight.act("shake_off", foe)["warnings"] == []
    assert fight.row(foe)["states"] == []
    fight.act("shake_off", foe, status=409)


def test_recovering_sheds_bod_points_of_fatigue(fight, foe):
    fight.act("recover", foe, status=409)
    fight.edit(foe, condition={"fatigue": 7})
    fight.act("recover", foe)
    assert fight.condition(foe)["fatigue"] == 1


@pytest.mark.one_database
def test_reloading_moves_spare_shots_into_ones_own_weapon(gm, owner, fight, hero, foe, pistol):
    gm.patch(f"gear/{pistol['id']}/", loaded=2, spare=5)
    assert "weapon" in errors(fight.act("reload", foe, status=400, weapon=pistol["id"]))
    fight.act("reload", hero, by=owner, weapon=pistol["id"])
    assert picked(gm.get(f"gear/{pistol['id']}/"), "loaded", "spare") == (7, 0)
    fight.act("reload", hero, status=409, weapon=pistol["id"])


@pytest.mark.parametrize(("rolled", "states"), {11: [], 3: ["Bleeding"]}.items())
@pytest.mark.one_database
def test_first_aid_stops_bleeding_if_it_succeeds(fight, foe, rolled, states):
    fight.edit(foe, condition={"bleeding": True})
    fight.act("first_aid", fight.add("soldier"), foe, dice={"check": rolled})
    assert fight.row(foe)["states"] == states


@pytest.mark.parametrize("condition", [{"damage": 1}, {"bleeding": True, "dead": True}])
@pytest.mark.one_database
def test_first_aid_needs_a_living_patient_who_bleeds(fight, hero, foe, condition):
    fight.edit(foe, condition=condition)
    assert "not bleeding" in errors(fight.act("first_aid", hero, foe, 400))["target"]
