import pytest

from tests.combat.fights import picked
from tests.support import named


@pytest.fixture
def enter(gm, campaign, fight):
    def enter(name, **skills):
        made = gm.post(
            "characters/", name=name, campaign=campaign["id"], kind="npc", attributes={"BOD": 8}, skills=skills
        )
        return fight.add(made, side="Riders")

    return enter


def texts(reply):
    return " ".join(each["text"] for each in reply["warnings"])


@pytest.mark.one_database
def test_a_rider_shares_place_and_initiative_and_charges_at_the_mounts_run(gm, fight, enter):
    rider, second = enter("Rider", **{"Animal Handling/Riding": 2, "Melee Weapons": 2}), enter("Second")
    horse = fight.add("Hell's Horse", side="Riders")
    fight.give(rider, "Sword")
    fight.edit(horse, x_m=0, y_m=0)
    fight.edit(second, x_m=90, y_m=0)
    fight.line_up(rider, second, horse)
    assert "Domesticated" in texts(fight.act("mount", rider, horse))
    assert picked(fight.row(rider), "mount", "x_m", "simple_spent") == (horse["id"], 0, 1)
    assert fight.names() == ["Rider", "Hell's Horse", "Second"]

    crowded = fight.act("mount", second, horse)
    assert "room for 1 only. Hell's Horse is 90 m away" in texts(crowded)
    gm.post(f"journal/{crowded['entry']}/undo/", 200)
    fight.act("mount", horse, second, 400)

    fight.act("defend", rider, counter=True)
    assert not fight.act("move", rider, second, metres=40)["warnings"]
    assert [picked(fight.row(each), "x_m", "gait") for each in (rider, horse)] == [(40, "run")] * 2
    assert [fight.row(each)["simple_spent"] for each in (rider, horse)] == [2, 0]

    gm.post(f"{fight.path}initiative/", dice={"Rider": 3, "Second": 9})
    assert fight.row(rider)["initiative"] == fight.row(horse)["initiative"] < fight.row(second)["initiative"]
    charge = fight.act("melee", rider, second, maneuvers=["mounted-charge"], dice={"attack": 3, "defence": 3})
    assert "The mount of Rider can run 40 m" in texts(charge)
    assert [picked(fight.row(each), "x_m", "moved_m") for each in (rider, horse)] == [(89, 50)] * 2
    assert "Carries Rider" in gm.browser.get(f"/{fight.path}").text

    fight.edit(rider, x_m=5)
    fight.act("dismount", rider)
    fight.act("move", horse, x_m=9, y_m=0)
    assert [picked(fight.row(each), "x_m", "mount") for each in (rider, horse)] == [(5, None), (9, None)]


@pytest.mark.one_database
def test_a_rider_falls_when_the_mount_is_downed_flees_or_leaves(gm, fight, enter):
    rider, gryphid = enter("Rider"), fight.add("Gryphid")
    fight.act("mount", rider, gryphid)
    fight.act("move", rider, metres=0, altitude_m=10)
    assert picked(fight.row(rider), "altitude_m", "gait") == (10, "fly")
    listed = named(gm.get("combatants/")["results"], "Rider")
    assert listed["mount"] == gm.get(f"combatants/{listed['id']}/")["mount"] == fight.row(gryphid)["id"]

    def fallen():
        row = fight.row(rider)
        found = (row["mount"], row["altitude_m"], "Mounted" in row["states"], row["condition"]["damage"])
        gm.post(f"journal/{gm.get('journal/')['results'][0]['id']}/undo/", 200)
        return found

    fight.act("damage", target=gryphid, bd=200, damage_type="S")
    assert fallen() == (None, 0, False, 2)
    fight.act("flee_or_fight", gryphid, outcome="flees")
    assert fallen() == (None, 0, False, 2)
    fight.remove(gryphid)
    assert fallen() == (None, 0, False, 2)
    assert fight.row(rider)["mount"] == gryphid["id"]


@pytest.mark.one_database
def test_a_player_rides_only_the_partys_animals_and_never_learns_a_hidden_ones_name(gm, owner, fight, mara):
    hero, wild = fight.add(mara), fight.add("Gryphid")
    fight.act("mount", hero, wild, 409, by=owner)
    fight.act("mount", hero, wild)
    fight.edit(wild, hidden=True)
    refusal = fight.act("move", hero, status=409, by=owner, metres=5)
    assert fight.row(hero, owner)["mount"] is None
    assert "Gryphid" not in str([refusal, fight.seen(owner)])
