import pytest

from tests.combat.fights import ENDURED
from tests.support import stored_rows


def gear(gm, weapon):
    return gm.get(f"gear/{weapon['id']}/")


def test_a_fumble_is_a_lapse_and_a_mere_jam_is_not(gm, house, fight, hero, foe, pistol):
    fight.act("shoot", hero, foe, dice={"attack": 2})
    assert gear(gm, pistol)["lapses"] == 0
    house(maintenance=True)
    gm.patch(f"gear/{pistol['id']}/condition/", lapses=2)
    fight.act("clear_jam", hero, dice={"check": 11})
    fight.act("shoot", hero, foe, dice={"attack": 3})
    assert ">jam</span>" in gm.browser.get(f"/encounters/{fight.id}/").text
    assert (fight.row(hero)["states"], gear(gm, pistol)["lapses"]) == (["Weapon jammed"], 2)
    sword, before = fight.give(hero, "Sword", free=True), stored_rows()
    acts = [fight.act("shoot", hero, foe, dice={"attack": 2})]
    acts.append(fight.act("melee", hero, foe, weapon=sword["id"], dice={"attack": 2, "defence": 3}))
    assert (gear(gm, pistol)["lapses"], gear(gm, sword)["ap"]) == (3, 1)
    for each in reversed(acts):
        gm.undo(each)
    assert stored_rows() == before


@pytest.mark.one_database
def test_a_neglected_bow_snaps_its_string(gm, house, fight, hero, foe):
    house(maintenance=True)
    bow = fight.give(hero, "Longbow", free=True)
    gm.patch(f"gear/{bow['id']}/condition/", lapses=3)
    fight.act("shoot", hero, foe, weapon=bow["id"], dice={"attack": 3, **ENDURED})
    assert (gear(gm, bow)["fault"], gear(gm, bow)["equipped"]) == ("string snapped", False)


def test_a_misfire_destroys_the_weapon_and_strikes_whoever_fired(gm, campaign, fight, hero, foe):
    cells = {"tags": "misfires on 3 or less"}
    gm.post("homebrew/", campaign=campaign["id"], kind="weapon", name="Revolver", cells=cells)
    gun = fight.give(hero, "Revolver", free=True)
    shot = fight.act("shoot", hero, foe, weapon=gun["id"], dice={"attack": 3, **ENDURED})
    assert (shot["success"], fight.condition(hero)["damage"], fight.condition(foe)["damage"]) == (False, 1, 0)
    assert (gear(gm, gun)["fault"], gear(gm, gun)["cost"]) == ("destroyed", 0)
