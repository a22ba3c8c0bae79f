"""Where rules that each stand alone meet in one action."""

import pytest

from characters.identity.models import Character
from combat.personal.models import Action
from tests.combat.fights import ENDURED, picked
from tests.support import rules_named

SURE = [{"value": 10}]


def terms(reply):
    return {each["label"]: each["value"] for each in reply["modifiers"]}


@pytest.mark.one_database
def test_a_rider_who_is_shot_down_falls_and_one_save_covers_both(fight, foe):
    fight.act("defend", foe, maneuvers=["Mounted Combat"])
    fight.edit(foe, moved_m=15)
    hit = fight.act("damage", target=foe, bd=2, ignore_armor=True, damage_type="S", dice={"consciousness": 2})
    assert (hit["damage"], "Pirate falls from the mount." in hit["lines"]) == (2 + 3, True)

    fight.act("edge_save", foe, entry=hit["entry"], dice={"edge": [6, 6, 5]})
    assert (fight.condition(foe)["damage"], fight.row(foe)["states"]) == (0, ["Mounted"])


def test_a_save_that_halves_a_flame_halves_the_burning(gm, fight, hero, foe):
    flamer = fight.give(foe, "Flamer, Heavy", free=True)
    hit = fight.act("shoot", foe, hero, weapon=flamer["id"], modifiers=[{"value": 8}], dice={"attack": 5, **ENDURED})

    def burning():
        return [each["damage"] for each in gm.get(f"conditions/?combatant={hero['id']}")["results"]]

    assert burning() == [4]
    fight.act("edge_save", hero, entry=hit["entry"], dice={"edge": 10})
    assert burning() == [2]


@pytest.mark.one_database
def test_a_save_against_unlucky_gives_back_a_point(owner, fight, hero):
    fight.edit(hero, condition={"edge_burned": 2})
    save = {"entry": fight.hurt(hero, 2)["entry"], "against_unlucky": True, "dice": {"edge": 10}}
    fight.act("edge_save", hero, status=409, by=owner, **save)

    assert rules_named(fight.act("edge_save", hero, **save)) == ["Edge save"]
    assert picked(fight.condition(hero), "damage", "edge_left") == (1, 2)


@pytest.mark.one_database
def test_a_reroll_redoes_every_roll_of_a_flurry_and_none_of_the_defence(gm, fight, hero, foe):
    dice = {f"{side}{suffix}": 3 for side in ("attack", "defence") for suffix in ("", "_2", "_3", "_4")}
    first = fight.act("melee", foe, hero, flurry=True, dice=dice)
    again = gm.post(f"{fight.path}burn-edge/", entry=first["entry"], reroll=True)

    kept = Action.objects.get(entry_id=again["entry"]).dice
    assert {name for name in dice if kept[name] == 3} == {name for name in dice if "defence" in name}


def test_a_broken_wrist_lets_go_of_a_hold(fight, house, hero, foe):
    house(hit_locations="expanded")
    fight.act("melee", foe, hero, grapple="start", modifiers=SURE, dice={"attack": 11, "defence": 2})
    fight.hurt(foe, 1, {"location_detail": 3, "location_side": 6}, aimed_at="hand")

    assert (fight.row(hero)["states"], "Holding" in fight.row(foe)["states"]) == ([], False)


def test_first_aid_feels_a_broken_arm_and_dresses_the_wounds(gm, fight, hero, foe):
    gm.post("injuries/", character=foe["character"], injury="Fractured forearm", side="left")
    fight.edit(hero, condition={"damage": 2, "bleeding": True})

    assert terms(fight.act("first_aid", foe, hero, modifiers=SURE, dice={"check": 11}))["Fractured left forearm"] == -2
    assert Character.objects.get(pk=hero["character"]).vitals.dressed


@pytest.mark.parametrize("kind", ["shoot", "melee"])
@pytest.mark.one_database
def test_the_odds_do_not_name_a_state_that_the_gm_keeps_from_players(gm, owner, fight, hero, foe, kind):
    gm.patch(fight.path, foe_health="nothing")
    fight.edit(foe, condition={"stunned": True})
    full, veiled = fight.odds(kind, hero, foe), fight.odds(kind, hero, foe, by=owner)

    assert ("stunned" in str(full), "stunned" in str(veiled), veiled["chance"]) == (True, False, full["chance"])


@pytest.mark.one_database
def test_an_untrained_attack_is_a_simple_action(fight, hero, foe):
    fight.line_up(foe, hero)
    swings = [fight.act("melee", foe, hero, dice={"attack": 2, "defence": 2}) for _ in range(3)]

    assert "Untrained" in terms(swings[0])
    assert [rules_named(each) for each in swings] == [[], [], ["Actions"]]


def test_a_combat_medipack_also_stops_bleeding(fight, foe):
    pack = fight.give(foe, "Combat Medipack", free=True)
    fight.edit(foe, condition={"damage": 4, "fatigue": 3, "bleeding": True})
    fight.act("use_item", foe, gear=pack["id"])

    assert picked(fight.condition(foe), "fatigue", "bleeding") == (1, False)


@pytest.mark.one_database
def test_edge_on_the_first_target_of_suppression_leaves_the_second_their_dice(gm, fight, hero, foe, guards):
    gun = fight.give(foe, "Submachine Gun", free=True)
    dice = {"attack": 6, "attack_2": 11, "consciousness": 2}
    targets = [hero["id"], guards[0]["id"]]
    swept = fight.act("suppress", foe, weapon=gun["id"], targets=targets, dice=dice)
    assert (swept["margin"], fight.condition(guards[0])["unconscious"]) == (-1, True)
    before = fight.condition(guards[0])

    again = gm.post(f"{fight.path}burn-edge/", entry=swept["entry"], points=1)
    assert (again["margin"], fight.condition(guards[0])) == (0, before)
    assert Action.objects.get(entry_id=again["entry"]).dice[f"{hero['id']}: consciousness"] != 2


def test_a_corrected_target_takes_over_the_dice_of_the_first(gm, fight, hero, foe):
    hit = fight.hurt(hero, 1, {"consciousness": 2})
    done = gm.post(f"{fight.path}correct/", entry=hit["entry"], changes={"target": foe["id"]})

    assert Action.objects.get(entry_id=done["entry"]).dice == {f"{foe['id']}: consciousness": 2}


@pytest.mark.one_database
def test_someone_who_is_thrown_stays_down_after_a_save_keeps_them_awake(fight, hero, foe):
    dice = {"attack": 11, "defence": 2, "consciousness": 2}
    throw = fight.act("melee", foe, hero, maneuvers=["throw"], modifiers=SURE, dice=dice)
    fight.act("edge_save", hero, entry=throw["entry"], dice={"edge": [6, 6, 5]})

    assert fight.row(hero)["states"] == ["Prone"]


@pytest.mark.one_database
def test_each_snap_shot_has_its_own_save_and_keeps_its_place_and_resistance(gm, fight, house, hero, foe):
    house(hit_locations="expanded", hero_hit_points=3, hero_lethal_resistance=2)
    fight.give(foe, "Auto-Pistol")
    each = {"attack": 9, "location": 7, "location_detail": 2, "location_side": 1, "resistance": [6, 6, 5], **ENDURED}
    dice = each | {f"{name}_2": faces for name, faces in each.items()} | {"resistance_2": 3}
    volley = fight.act("snap_shots", foe, hero, shots=2, modifiers=[{"value": 3}], dice=dice)

    def hits():
        return [picked(hit, "location", "bd", "damage", "saved") for hit in gm.get(f"{fight.path}hits/")["results"]]

    assert hits() == [("left femur", 4, 1, False), ("left femur", 4, 3, False)]
    fight.act("edge_save", hero, entry=volley["entry"], dice={"edge": 10})
    assert hits() == [("left femur", 4, 1, False), ("left femur", 2, 2, True)]
    fight.act("edge_save", hero, entry=volley["entry"], dice={"edge": [6, 6, 5]})
    assert hits() == [("left femur", 2, 2, True)]
    assert picked(fight.condition(hero), "damage", "fatigue") == (2, 1)


@pytest.mark.one_database
def test_those_caught_in_a_blast_save_apart(fight, hero, foe, guards):
    grenade = fight.give(guards[0], "Grenade", free=True)
    caught = {hero["id"]: 6, foe["id"]: 2}
    blast = fight.act("blast", guards[0], weapon=grenade["id"], caught=caught)
    before = [fight.condition(each)["damage"] for each in (hero, foe)]
    fight.act("edge_save", foe, entry=blast["entry"], dice={"edge": [6, 6, 5]})
    fight.act("edge_save", hero, entry=blast["entry"], dice={"edge": 2})

    assert (before, [fight.condition(each)["damage"] for each in (hero, foe)]) == ([6, 9], [12, 0])


@pytest.mark.one_database
def test_someone_who_threw_at_a_spot_still_attacks_with_the_group(gm, fight, hero, guards):
    gm.post(f"{fight.path}layout/", apart_m=30)
    grenade = fight.give(guards[0], "Grenade", free=True)
    fight.act("shoot", guards[0], weapon=grenade["id"], x_m=15, y_m=20, dice={"attack": 11})

    volley = gm.post(f"{fight.path}group-attack/", actors=[guards[0]["id"]], actions=1)

    assert hero["name"] in volley["actions"][0]["result"]["text"]


@pytest.mark.one_database
def test_a_location_goes_on_its_own_line_unless_the_headline_ends_on_the_hit(gm, fight, hero, house):
    house(hit_locations="expanded", hero_hit_points=2)
    hit = fight.hurt(hero, 4, {"location": 8, "location_detail": 3})
    saved = fight.act("edge_save", hero, entry=hit["entry"], dice={"edge": 10})

    place = hit["text"].removeprefix("Mara Okonkwo is hit in the ")
    assert saved["text"].endswith("Glancing Blow")
    assert saved["lines"][0].startswith(f"Mara Okonkwo, {place}:")
    assert "Hero Mode 2 in part" in gm.browser.get(f"/{fight.path}").text
