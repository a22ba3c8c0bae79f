import pytest

from characters.health.rules.falls import fall
from tests.combat.fights import ENDURED, picked
from tests.support import rules_named

MISS = {"attack": [1, 2]}


@pytest.mark.one_database
def test_a_turn_holds_two_simple_actions_and_the_gm_may_go_on(owner, fight, hero, foe):
    fight.line_up(hero, foe)
    for _ in range(2):
        assert fight.act("shoot", hero, foe, by=owner, dice=MISS)["warnings"] == []
    assert rules_named(fight.odds("shoot", hero, foe, by=owner)) == ["Actions"]
    fight.act("shoot", hero, foe, 409, by=owner, dice=MISS)
    assert rules_named(fight.act("shoot", hero, foe, dice=MISS)) == ["Actions"]
    fight.line_up(hero, foe)
    assert fight.act("shoot", hero, foe, by=owner, dice=MISS)["warnings"] == []


@pytest.mark.parametrize(("skill", "left"), [("Small Arms", []), ("Surgery", ["Actions"])])
@pytest.mark.one_database
def test_a_complex_or_untrained_check_takes_the_whole_turn(fight, hero, foe, skill, left):
    fight.line_up(hero, foe)
    assert fight.act("check", hero, skill=skill, edge=1, dice={"check": 7})["modifiers"][-1]["value"] == 2
    assert rules_named(fight.odds("shoot", hero, foe)) == left


@pytest.mark.parametrize(("level", "left"), [(4, ["Actions"]), (5, [])])
@pytest.mark.one_database
def test_a_master_of_prestidigitation_draws_a_pistol_for_free(gm, fight, mara, hero, foe, pistol, level, left):
    gm.patch(f"characters/{mara['id']}/", skills={"Prestidigitation/Quickdraw": level})
    gm.patch(f"gear/{pistol['id']}/", equipped=False)
    fight.line_up(hero, foe)
    fight.act("draw", hero, weapon=pistol["id"])
    fight.act("shoot", hero, foe, dice=MISS)
    assert rules_named(fight.odds("shoot", hero, foe)) == left


@pytest.mark.parametrize(
    ("metres", "soft", "damage"), [(4, False, "0M/1"), (5, False, "1M/1"), (16, False, "2M/4"), (16, True, "2M/2")]
)
def test_the_damage_of_a_fall(metres, soft, damage):
    assert str(fall(metres, soft_ground=soft).damage) == damage


@pytest.mark.one_database
def test_a_fall_hurts_and_leaves_them_prone(owner, fight, hero):
    fight.act("fall", target=hero, status=403, by=owner, metres=10)
    assert picked(fight.act("fall", target=hero, metres=10, dice=ENDURED), "damage", "fatigue") == (2, 1)
    assert "Prone" in fight.row(hero)["states"]


@pytest.mark.one_database
def test_a_dose_is_a_simple_action_that_a_player_may_not_give_a_foe(gm, owner, fight, hero, foe):
    patch = fight.give(hero, "Stimpatch", equipped=False)
    fight.edit(hero, condition={"fatigue": 3})
    fight.line_up(hero, foe)
    assert "Medicine" in owner.browser.get(f"/{fight.path}").text
    fight.act("use_item", hero, foe, 403, by=owner, gear=patch["id"])

    used = fight.act("use_item", hero, by=owner, gear=patch["id"])

    assert (fight.condition(hero)["fatigue"], rules_named(used)) == (1, ["Addiction"])
    fight.act("use_item", hero, status=(400, 409), by=owner, gear=patch["id"])
    assert "Medicine" not in owner.browser.get(f"/{fight.path}").text
    owner.undo(used)
    assert fight.condition(hero)["fatigue"] == 3


@pytest.mark.one_database
def test_a_bundle_is_a_complex_action_that_names_the_step_that_failed(gm, owner, mara, fight, hero, foe):
    steps = {"Perception": 1, "Stealth": 1, "Computers": 1}
    gm.patch(f"characters/{mara['id']}/", skills=steps)
    fight.line_up(hero, foe)
    form = {"actor": hero["id"], "skill": "", "bundle": [*steps, ""], "dice.check": "1 3"}

    assert owner.submit(f"/{fight.path}act/check/", form).status_code == 204

    latest = gm.get("journal/")["results"][0]
    assert [(term["label"], term["value"]) for term in latest["rolls"][0]["modifiers"]][-1] == ("Impatient", -1)
    assert latest["rolls"][0]["margin"] == 4 + 1 - 1 - 8
    assert latest["lines"] == ["Perception succeeds by 0; Stealth fails by 1; Computers not reached."]
    assert rules_named(fight.odds("shoot", hero, foe)) == ["Actions"]


def test_a_failed_check_gets_one_edge_save(owner, fellow, fight, hero):
    failed = fight.act("check", hero, by=owner, skill="Surgery", dice={"check": 3})
    assert "Edge save on this roll" in owner.browser.get(f"/{fight.path}").text
    fight.act("edge_save", hero, status=403, by=fellow, entry=failed["entry"])

    saved = fight.act("edge_save", hero, by=owner, entry=failed["entry"], dice={"edge": 10})

    assert (saved["outcome"], saved["lines"]) == ("Glancing Blow", ["It is half as bad."])
    assert "Edge save on this roll" not in owner.browser.get(f"/{fight.path}").text
    fight.act("edge_save", hero, status=409, by=owner, entry=failed["entry"])
    owner.post(f"{fight.path}burn-edge/", 409, entry=failed["entry"], points=1)
