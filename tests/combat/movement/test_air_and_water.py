import pytest

from creatures.species.rules import COMPENDIUM
from tests.combat.fights import ENDURED, picked


@pytest.fixture
def join(gm, campaign, fight):
    gm.patch(f"campaigns/{campaign['id']}/", house_rules={"hit_locations": "core", "edge_saves": True})
    return lambda name: fight.add(species=COMPENDIUM.find(name).id)


@pytest.mark.one_database
def test_a_torn_wing_brings_a_flier_down_and_everything_can_be_put_back(gm, fight, join):
    gryphid = join("Kladnistan Gryphid")
    flown = fight.act("move", gryphid, metres=20, altitude_m=10)
    assert flown["text"] == "Kladnistan Gryphid flies 20 m and rises to 10 m up"
    assert gm.get(f"combatants/{gryphid['id']}/")["altitude_m"] == 10

    def shoot():
        return fight.hurt(
            gryphid,
            4,
            {"location": 5, "location_2": 8, "location_torso": 1, "location_detail": 1, "consciousness_2": 11},
        )

    shot = shoot()
    assert "Kladnistan Gryphid falls 10 m out of the air." in shot["lines"]
    assert (shot["damage"], fight.row(gryphid)["altitude_m"]) == (3, 0)
    page = gm.browser.get(f"/{fight.path}").content.decode()
    assert ("Torn left wing" in page, "body struck" in page) == (True, False)

    gm.post(f"journal/{shot['entry']}/undo/", 200)
    assert picked(fight.row(gryphid), "altitude_m", "states") == (10, [])

    fight.act("edge_save", gryphid, entry=shoot()["entry"], dice={"edge": [6, 6, 6, 6, 6]})
    assert (fight.row(gryphid)["altitude_m"], fight.condition(gryphid)["damage"]) == (10, 0)


def test_a_corrected_flight_changes_the_fall_that_followed(gm, fight, join):
    gryphid = join("Kladnistan Gryphid")
    flown = fight.act("move", gryphid, altitude_m=10)
    fight.hurt(gryphid, 4, {"location": 5})
    gm.post(f"{fight.path}correct/", 200, entry=flown["entry"], changes={"altitude_m": 4})
    assert "falls 4 m out of the air" in gm.browser.get(f"/{fight.path}").content.decode()


def test_a_flier_that_bleeds_out_or_is_downed_by_hand_falls(fight, join):
    falcon, raven = join("Jade Falcon"), join("Snow Raven")
    fight.edit(falcon, altitude_m=30, condition={"damage": 5, "bleeding": True})
    fight.edit(raven, altitude_m=30)
    fight.edit(raven, 400, altitude_m=1, depth_m=1)
    fight.edit(raven, condition={"unconscious": True})
    fight.line_up(falcon, raven)
    fight.next()
    assert [fight.row(each)["altitude_m"] for each in (falcon, raven)] == [0, 0]
    assert fight.condition(falcon)["damage"] > 6


@pytest.mark.one_database
def test_an_air_breather_counts_its_turns_and_sinks_when_it_is_down(fight, join):
    fox = join("Sea Fox")
    fight.line_up(fox)
    fight.act("move", fox, depth_m=2)
    for _ in range(4):
        fight.next()
    assert fight.row(fox)["states"] == ["Under water for 4 turns"]
    assert "must surface" in str(fight.act("move", fox, depth_m=0)["warnings"])
    assert fight.row(fox)["states"] == []

    fight.edit(fox, condition={"unconscious": True})
    fight.next(dice={"Sea Fox: buoyancy": [2, 3]})
    fight.next()
    assert fight.row(fox)["depth_m"] == 20
    fight.gm.patch(fight.path, water_depth_m=24)
    fight.next()
    assert fight.row(fox)["depth_m"] == 24


@pytest.mark.one_database
def test_a_swarm_thins_out_and_players_are_not_told_its_number(owner, fight, join):
    swarm = join("Leech Locust")
    fight.act("damage", target=swarm, bd=9, dice=ENDURED)
    fight.act("damage", target=swarm, bd=9, ambient=True)
    assert picked(fight.row(swarm), "insects_left", "states") == (290, [])
    assert "insects_left" not in fight.row(swarm, owner)
    assert fight.gm.get(f"characters/{swarm['character']}/health/")["condition"]["damage_capacity"] == 50
    assert "290" not in str([each["text"] + str(each["lines"]) for each in owner.get("journal/")["results"]])
