from uuid import uuid4

import pytest

from tests.combat.fights import ENDURED, picked
from tests.support import errors, rules_named, stored_rows

HIT = {"attack": [5, 6], **ENDURED}
MISS = {"attack": [1, 2]}


def gear(gm, item):
    return gm.get(f"gear/{item['id']}/")


def test_the_documented_shot_from_odds_to_undo(gm, owner, fight, mara, pirate, hero, foe, pistol, jacket):
    assert picked(pistol, "ap", "bd", "ranges", "loaded") == (3, 4, [5, 20, 45, 105], 10)
    assert (jacket["bar"], owner.sheet(mara)["cbills"]) == ([1, 5, 1, 3], 950)
    owner.get(f"characters/{pirate['id']}/sheet/", 404)
    setup = {"weapon": pistol["id"], "range_m": 18, "cover": "light"}
    before = stored_rows()

    odds = fight.odds("shoot", hero, foe, **setup)
    assert picked(odds, "tn", "modifier", "chance") == (7, 0, pytest.approx(0.5833, abs=1e-4))
    assert stored_rows() == before

    shot = fight.act("shoot", hero, foe, **setup, dice=HIT)
    assert picked(shot, "total", "margin", "success", "damage", "fatigue") == (11, 4, True, 3, 1)
    assert shot["modifiers"] == odds["modifiers"]
    assert picked(gm.sheet(pirate)["condition"], "damage", "fatigue") == (3, 1)
    assert gear(gm, pistol)["loaded"] == 9

    gm.undo(shot)
    assert stored_rows() == before


@pytest.mark.one_database
def test_a_miss_spends_a_round_and_its_edge(gm, fight, hero, foe, pistol):
    shot = fight.act("shoot", hero, foe, edge=1, dice={"attack": [1, 1]})
    assert picked(shot, "text", "success", "damage") == ("Mara Okonkwo misses Pirate", False, 0)
    assert gear(gm, pistol)["loaded"] == 9
    assert fight.condition(hero)["edge_left"] == hero["condition"]["edge_left"] - 1


@pytest.mark.one_database
def test_a_player_is_told_that_their_pistol_jams(owner, fight, hero, foe):
    assert fight.act("shoot", hero, foe, by=owner, dice={"attack": [1, 1]})["lines"] == ["Auto-Pistol jams."]


@pytest.mark.one_database
def test_a_hit_is_stored_with_the_state_before_it(gm, fight, hero, foe):
    fight.hurt(foe, 2)
    shot = fight.act("shoot", hero, foe, dice=HIT)
    hit = gm.get(f"{fight.path}hits/")["results"][-1]
    assert picked(hit, "entry", "attacker", "bar", "damage_before", "damage") == (shot["entry"], hero["id"], 5, 2, 4)


@pytest.mark.one_database
def test_a_thrown_weapon_is_used_up(gm, fight, hero, foe):
    grenade = fight.give(hero, "Grenade")
    throws = [fight.act("shoot", hero, foe, weapon="grenade", dice=MISS) for _ in range(2)]
    assert ["Ammunition" in rules_named(throw) for throw in throws] == [False, True]
    assert gear(gm, grenade)["quantity"] == 0


@pytest.mark.parametrize(("points", "left"), {20: 9, 30: 14}.items())
@pytest.mark.one_database
def test_a_laser_drains_its_power_pack(gm, fight, hero, foe, house, points, left):
    house(power_pack_points=points)
    laser = fight.give(hero, "Laser Pistol")
    fight.act("shoot", hero, foe, weapon=laser["id"], dice=MISS)
    assert gear(gm, laser)["loaded"] == left


@pytest.mark.one_database
def test_of_two_like_pistols_the_loaded_one_fires(gm, fight, hero, foe, pistol):
    spare = fight.give(hero, "Auto-Pistol")
    gm.patch(f"gear/{pistol['id']}/", loaded=0)
    fight.act("shoot", hero, foe, weapon="Auto-Pistol", dice=MISS)
    assert gear(gm, spare)["loaded"] == 9


def test_a_punch_lands_on_the_real_sheet(fight, guards):
    dice = {"attack": 10, "defence": 5, **ENDURED}
    punch = fight.act("melee", guards[0], guards[1], weapon="unarmed", dice=dice)
    assert picked(punch, "text", "damage") == ("Guard 1 hits Guard 2", 2)
    assert fight.condition(guards[1])["damage"] == 2


def test_a_counter_hurts_the_attacker_who_still_burns_edge(gm, fight, guards):
    blow = fight.act("melee", guards[0], guards[1], weapon="unarmed", edge=1, dice={"attack": 3, "defence": 7})
    assert picked(blow, "text", "success") == ("Guard 2 turns the attack on Guard 1", False)
    assert picked(fight.condition(guards[0]), "fatigue", "edge", "edge_left") == (4, 2, 1)
    assert fight.condition(guards[1])["fatigue"] == 0


@pytest.mark.parametrize(("wear", "bar"), {"struck": [1, 4, 1, 3], "all": [0, 4, 0, 2]}.items())
def test_the_house_says_which_ratings_wear(gm, fight, foe, jacket, house, wear, bar):
    house(armor_wear=wear)
    fight.act("damage", target=foe, ap=6, damage_type="B", bd=5, dice=ENDURED)
    assert gear(gm, jacket)["bar"] == bar


@pytest.mark.parametrize(
    ("options", "harm"), [({}, (1, 1)), ({"ignore_armor": True}, (4, 1)), ({"subduing": True}, (0, 1))]
)
@pytest.mark.one_database
def test_direct_damage_meets_armor_unless_told_otherwise(fight, foe, options, harm):
    hit = fight.act("damage", target=foe, damage_type="X", bd=4, dice=ENDURED, **options)
    assert picked(hit, "damage", "fatigue") == harm


def test_armor_that_is_not_worn_does_not_protect(gm, fight, foe, jacket):
    gm.patch(f"gear/{jacket['id']}/", equipped=False)
    assert fight.act("damage", target=foe, damage_type="B", bd=4, dice=ENDURED)["damage"] == 4


@pytest.mark.one_database
def test_a_dropped_weapon_is_gone_from_a_running_fight(gm, fight, hero, foe, pistol):
    fight.line_up(hero, foe)
    fight.act("shoot", hero, foe, dice=MISS)
    gm.delete(f"gear/{pistol['id']}/")
    assert "no ranged weapon" in errors(fight.act("shoot", hero, foe, 400, weapon=pistol["id"]))["weapon"]
    assert gm.browser.get(f"/{fight.path}").status_code == 200


def test_bad_input_names_its_field_and_saves_nothing(fight, hero, foe, jacket):
    cases = [
        ("actor", {"actor": {"id": uuid4()}}),
        ("target", {"target": {"id": "nobody"}}),
        ("target", {"target": hero}),
        ("type", {"kind": "dance"}),
        ("weapon", {"weapon": jacket["id"]}),
        ("weapon", {"weapon": "Unarmed"}),
        ("range_m", {"range_m": -1}),
        ("range_m", {"range_m": "far"}),
        ("cover", {"cover": "thick"}),
        ("edge", {"edge": 20}),
        ("counter", {"counter": True}),
        ("situations.0", {"situations": ["upside down"]}),
        ("dice.attack", {"dice": {"attack": [7, 1]}}),
        ("dice.attack", {"dice": {"attack": [1, 2, 3]}}),
        ("dice.atack", {"dice": {"atack": [1, 2]}}),
        ("dice.bleeding", {"dice": HIT | {"bleeding": [0, 9]}}),
    ]
    before = stored_rows()
    for field, fault in cases:
        reply = fight.act(**{"kind": "shoot", "actor": hero, "target": foe} | fault, status=400)
        assert list(errors(reply)) == [field]
    assert stored_rows() == before
