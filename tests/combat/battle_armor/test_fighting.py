import pytest

from tests.combat.fights import ENDURED
from tests.support import named, stored_rows

LASER = {"bd": 16, "ap": 9, "damage_type": "E"}  # two points off a line suit


@pytest.fixture
def worn(gm, mara):
    return gm.post("suits/", character=mara["id"], pattern="Line suit", worn=True)


def state(gm, suit):
    return gm.get(f"suits/{suit['id']}/")


def test_a_shot_spends_ammunition_and_breaks_a_slot_and_is_undone(gm, owner, fight, hero, foe, worn):
    theirs = gm.post("suits/", character=foe["character"], pattern="Grenadier", worn=True)
    before = stored_rows()
    dice = {"attack": 10, "location": 2, "critical": 7, "critical_slot": 3}
    shot = fight.act("shoot", hero, foe, weapon="Small laser", modifiers=[{"value": 4}], dice=dice)

    assert named(state(gm, worn)["fittings"], "Small laser")["shots_left"] == 29
    assert fight.row(foe)["suit"]["armor_left"] == 6
    assert state(gm, theirs)["troubles"] == ["Suit's sensors out: −4."]
    assert "suit" not in fight.row(foe, owner)
    seen = owner.browser.get(f"/{fight.path}").text
    assert ("Grenadier" in seen, "Sensors (head 3)" in seen) == (False, False)
    gm.undo(shot)
    assert stored_rows() == before


@pytest.mark.one_database
def test_an_edge_save_takes_back_a_critical_and_the_wound_and_dose_that_followed(gm, owner, fight, hero, worn):
    dice = {"location": 8, "location_torso": 1, "location_detail": 1, "critical": 8, "critical_slot": 1, **ENDURED}
    hit = fight.act("damage", target=hero, dice=dice, **LASER)
    assert (fight.condition(hero)["damage"], state(gm, worn)["doses_left"]) == (4, 95)
    assert hit["damage"] == 4
    assert "2 armor lost, 4 damage" in owner.browser.get(f"/{fight.path}").text

    fight.act("edge_save", hero, entry=hit["entry"], dice={"edge": [6, 6, 6, 5]})
    after = state(gm, worn)
    assert (fight.condition(hero)["damage"], after["doses_left"], after["armor_left"]) == (0, 96, 9)


def test_a_correction_plays_the_criticals_again(gm, fight, hero, worn):
    hit = fight.act("damage", target=hero, dice={"location": 2, "critical": 8, "critical_slot": 3}, **LASER)
    gm.post(f"{fight.path}correct/", entry=hit["entry"], dice={"critical_slot": 2})
    assert [job["key"] for job in state(gm, worn)["jobs"]] == ["armor", "head-2"]


def test_failed_jets_bring_a_suit_down_as_part_of_the_hit(gm, fight, hero, worn):
    leg = {"critical": 8, "critical_slot": 4, **ENDURED}
    gm.patch(f"suits/{worn['id']}/", jets="vtol")
    fight.edit(hero, altitude_m=20)
    hit = fight.act("damage", target=hero, dice=leg, aimed_at="leg", **LASER)
    assert fight.row(hero)["altitude_m"] == 0
    fight.act("edge_save", hero, entry=hit["entry"], dice={"edge": [6, 6, 6, 5]})
    assert fight.row(hero)["altitude_m"] == 20

    gm.patch(f"suits/{worn['id']}/", jets="umu")
    gm.patch(fight.path, water_depth_m=30)
    fight.edit(hero, depth_m=5)
    fight.act("damage", target=hero, dice=leg, aimed_at="leg", **LASER)
    assert fight.row(hero)["depth_m"] == 30


@pytest.mark.one_database
def test_the_untrained_tire_after_a_jump_and_a_melee(fight, hero, foe, worn):
    fight.line_up(hero, foe)
    assert "jumps 45 m" in fight.act("move", hero, gait="jump", metres=45)["text"]
    fight.act("melee", foe, hero, dice={"attack": 3, "defence": 3})
    fight.next()
    fight.next(dice={f"{hero['name']}: exertion": 5})
    body = fight.gm.sheet({"id": hero["character"]})["attributes"]["BOD"]["score"]
    assert fight.condition(hero)["fatigue"] == (12 - (5 + body - 3)) // 2 > 0


def test_a_breach_starts_a_countdown_and_leaving_the_suit_ends_it(gm, fight, hero, worn):
    gm.patch(fight.path, hostile=True)
    fight.line_up(hero)
    fight.act("damage", target=hero, dice={"critical": 2, "breach": 10}, **LASER)
    assert named(fight.row(hero)["conditions"], "Suit's air failing")["turns"] == 6

    fight.act("leave_suit", hero)
    fight.next(dice={f"{hero['name']}: consciousness": 11})
    assert (state(gm, worn)["worn"], fight.condition(hero)["damage"]) == (False, 1)
    gm.patch(fight.path, hostile=False)
    fight.next(dice={f"{hero['name']}: consciousness": 11})
    assert "Exposed" not in fight.row(hero)["states"]


@pytest.mark.one_database
def test_a_copied_encounter_has_its_suits_as_new(gm, fight):
    guard = fight.add("Guard")
    gm.post(f"combatants/{guard['id']}/suit/", pattern="Line suit", training=3)
    assert named(gm.sheet({"id": guard["character"]})["skills"], "Gunnery/Battlesuit")["level"] == 3
    fight.act("damage", target=guard, dice={"location": 2, "critical": 8, "critical_slot": 3}, **LASER)
    again = gm.post(f"{fight.path}copy/")
    (twin,) = gm.get(f"encounters/{again['id']}/")["combatants"]
    fresh = state(gm, twin["suit"])
    assert (fresh["armor_left"], fresh["jobs"], len(fresh["fittings"])) == (9, [], 2)
