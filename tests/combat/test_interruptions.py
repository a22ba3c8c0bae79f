"""What one feature leaves on a combatant, and another takes away."""

import pytest

from tests.combat.fights import ENDURED

WIN = {"attack": 11, "defence": 2, **ENDURED}
SURE = [{"value": 10}]


def states(fight, combatant):
    return set(fight.row(combatant)["states"])


@pytest.mark.parametrize("disturbance", ["move", "hit", "melee"])
@pytest.mark.one_database
def test_careful_aim_is_lost(fight, hero, foe, disturbance):
    fight.act("aim", hero, foe)
    assert "Careful Aim +1" in states(fight, hero)

    {
        "move": lambda: fight.act("move", hero, gait="walk"),
        "hit": lambda: fight.hurt(hero, 1),
        "melee": lambda: fight.act("melee", hero, foe, dice=WIN),
    }[disturbance]()

    assert "Careful Aim +1" not in states(fight, hero)


@pytest.mark.parametrize("end", ["hit", "override", "bleeding"])
@pytest.mark.one_database
def test_a_hold_ends_however_the_holder_goes_down(fight, hero, foe, end):
    fight.line_up(foe, hero)
    fight.act("melee", foe, hero, grapple="start", modifiers=SURE, dice=WIN)
    assert states(fight, hero) == {"Held"}

    if end == "hit":
        fight.hurt(foe, 50)
    elif end == "override":
        fight.edit(foe, condition={"unconscious": True})
    else:
        fight.edit(foe, condition={"damage": 11, "bleeding": True})
        fight.next()
        fight.next(dice={"Pirate: consciousness": 2})

    assert states(fight, hero) == set()


@pytest.mark.one_database
def test_a_shot_unseats_a_rider_who_goes_down(fight, foe):
    fight.act("defend", foe, maneuvers=["Mounted Combat"])
    assert "Mounted" in states(fight, foe)
    fight.hurt(foe, 2, {"consciousness": 2})
    fight.edit(foe, condition={"unconscious": False})

    assert "Mounted" not in states(fight, foe)


@pytest.mark.parametrize(("side", "bar"), [(1, 9), (6, 5)])
@pytest.mark.one_database
def test_a_shield_is_one_more_layer_on_its_arm(gm, fight, foe, house, side, bar):
    house(hit_locations="expanded")
    fight.give(foe, "Bullet Shield", free=True)
    fight.act("damage", target=foe, bd=1, damage_type="B", aimed_at="arm", dice={"location_side": side})

    assert gm.get(f"{fight.path}hits/")["results"][0]["bar"] == bar


def test_internal_bleeding_goes_on_in_the_end_phase(gm, fight, foe):
    gm.post("injuries/", character=foe["character"], injury="Internal bleeding in the groin")
    fight.line_up(foe)
    fight.next()

    assert fight.condition(foe)["damage"] == 1


def test_players_who_are_shown_nothing_of_a_foe_read_no_states(gm, owner, fight, hero, foe):
    gm.patch(fight.path, foe_health="nothing")
    shot = fight.act("shoot", hero, foe, by=owner, modifiers=SURE, dice={"attack": 11})

    assert "stunned" not in str(shot["lines"])
    assert fight.condition(foe)["stunned"] or fight.condition(foe)["unconscious"]
