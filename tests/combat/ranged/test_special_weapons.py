import pytest

from tests.combat.fights import ENDURED
from tests.support import named, rules_named

HIT = {"dice": {"attack": [4, 4], **ENDURED}, "modifiers": [{"value": 2}]}


def test_catalytic_rounds_are_loaded_in_the_fight_and_eat_at_myomer(gm, fight, hero, pistol, pirate):
    gm.post("traits/", character=pirate["id"], name="Implant/Prosthetic/Triple-Strength Myomer", tp=8)
    foe = fight.add(pirate, side="Pirates")
    gm.post(f"gear/{pistol['id']}/munitions/", munition="myomer-catalytic", rounds=2)

    fight.act("reload", hero, weapon=pistol["id"], munition="Myomer-Catalytic Ammo")
    shot = fight.act("shoot", hero, foe, **HIT)

    assert "Catalyst on myomer" in str(shot)
    assert "Myomer corrosion" in str(fight.row(foe))
    assert gm.get(f"gear/{pistol['id']}/")["loaded"] == 1


@pytest.mark.one_database
def test_a_gauss_rifle_spends_slugs_and_power_and_must_recharge(gm, fight, hero, foe):
    gun = fight.give(hero, "Gungnir Heavy Support Gauss Rifle", free=True)
    fight.line_up(hero, foe)

    def advice():
        return rules_named(fight.odds("shoot", hero, foe, weapon=gun["id"]))

    def next_turn():
        fight.next()
        fight.next()
        fight.line_up(hero, foe)

    fight.act("shoot", hero, foe, weapon=gun["id"], dice={"attack": [1, 2]})
    next_turn()
    assert "Recharge" in advice()
    next_turn()
    assert "Recharge" not in advice()
    fight.act("shoot", hero, foe, weapon=gun["id"], dice={"attack": [1, 2]})
    spent = gm.get(f"gear/{gun['id']}/")
    assert (spent["loaded"], spent["power"]["points"], "Ammunition" in advice()) == (8, 0, True)


@pytest.mark.one_database
def test_a_shock_staff_spends_power_only_on_a_hit_and_is_a_plain_staff_when_off(gm, fight, mara, hero, foe):
    staff = fight.give(hero, "Shock Staff", free=True)
    sure = {"weapon": staff["id"], "dice": {"attack": 11, "defence": 3, **ENDURED}, "modifiers": [{"value": 3}]}
    fight.act("melee", hero, foe, weapon=staff["id"], dice={"attack": 3, "defence": 3})
    fight.act("melee", hero, foe, **sure)
    fight.act("switch", hero, gear=staff["id"], on=False)
    fight.act("melee", hero, foe, **sure)

    off = named(gm.sheet(mara)["gear"], "Shock Staff")
    assert (off["ap"], off["damage_type"], off["bd"], off["power"]["points"]) == (1, "M", 2, 15)
    fight.act("switch", foe, status=400, gear=staff["id"], on=True)
