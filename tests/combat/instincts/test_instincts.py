import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from creatures.species.rules import COMPENDIUM
from tests.combat.fights import ENDURED, Fight, picked
from tests.support import errors, named, rules_named


def states(fight, combatant, by=None):
    return set(fight.row(combatant, by)["states"])


def terms_of(reply):
    return {each["label"]: each["value"] for each in reply["modifiers"] if each["value"]}


def page(person, fight, actor=None, mode=""):
    shown = person.browser.get(f"/{fight.path}")
    if actor:
        shown = person.browser.get(
            f"/{fight.path}", {"_moment": shown.context["panel"].moment, "actor": actor["id"], "_mode": mode}
        )
    return shown.content.decode()


def close_turn(fight, *combatants):
    for each in combatants:
        fight.edit(each, acted=True)
    return fight.next()


@pytest.mark.one_database
def test_a_group_checks_in_one_step_and_the_hidden_stay_hidden(gm, owner, fight, hero):
    first, second, lurker = fight.add("3 wolves")["added"]
    fight.edit(lurker, hidden=True, name="Lurker")
    assert "3 × Strana Mechty Wolf" in page(gm, fight)
    assert "to attack" in page(gm, fight, first, "flee_or_fight")
    fight.act("flee_or_fight", first, by=owner, status=403)
    assert "actor" in errors(fight.act("flee_or_fight", hero, status=400))

    rolled = fight.act("flee_or_fight", first, group=True, circumstances=["Sated"], dice={"check": 2, "check_2": 3})

    assert (rolled["outcome"], len(rolled["rolls"])) == ("flees", 3)
    assert terms_of(rolled) == {"WIL": 7, "In a pack": 3, "Larger than its opponent": 1, "Sated": -2}
    assert (states(fight, first), states(fight, second, owner)) == ({"Alpha", "Fleeing"}, {"Attacking"})
    assert "Flee-or-Fight" in rules_named(fight.odds("melee", first, hero))
    assert "Flee or fight?" not in page(gm, fight)
    assert "Lurker" not in page(owner, fight)
    assert "1 attacking, 1 fleeing" in page(owner, fight)
    assert "Wolf 1 flees." in rolled["lines"]
    group = page(gm, fight, second, "group_attack")
    assert (">Fleeing<" in group, ">Attacking<" in group, ">Alpha<" in group) == (True, False, True)
    assert (f'value="{first["id"]}" checked' in group, f'value="{second["id"]}" checked' in group) == (False, True)
    owner.get(f"{fight.path}instincts/", 403)

    gm.post(f"{fight.path}correct/", entry=rolled["entry"], faces=9)
    assert named(gm.get(f"{fight.path}instincts/")["creatures"], first["name"])["outcome"] == "attacks"


@pytest.mark.one_database
def test_a_pack_breaks_with_its_alpha_and_an_edge_save_mends_it(gm, fight, foe):
    first, alpha, third = fight.add("3 wolves", side="Wild")["added"]
    fight.act("alpha", alpha)
    assert terms_of(fight.odds("melee", first, foe))["Pack"] == 2

    blow = fight.hurt(alpha, 18, ignore_armor=True, dice={"flee_or_fight": 3, "flee_or_fight_2": 9})

    assert (states(fight, first), states(fight, third)) == ({"Leaderless", "Fleeing"}, {"Leaderless", "Attacking"})
    assert "The pack has lost its alpha." in blow["lines"]
    assert "Pack" not in terms_of(fight.odds("melee", first, foe))
    fight.act("edge_save", alpha, entry=blow["entry"], dice={"edge": [6, 6, 6, 6, 6]})
    assert (states(fight, first), "Alpha" in states(fight, alpha)) == ({"Pack"}, True)

    killed = fight.edit(alpha, condition={"dead": True})
    assert "Leaderless" in states(fight, first)
    gm.undo(killed)
    fight.act("blood_rage", alpha)
    fight.edit(alpha, condition={"damage": 18})
    calmed = fight.act("blood_rage", alpha)
    assert "The pack has lost its alpha." in calmed["lines"]
    gm.undo(calmed)
    fight.edit(alpha, condition={"damage": 17})
    fight.act("blood_rage", alpha)
    poisoned = fight.act("expose", fight.add("Jardinian Firecat"), alpha, dice={"poison": [1, 1]})
    assert "The pack has lost its alpha." in poisoned["lines"]
    gm.undo(poisoned)
    fight.remove(alpha)
    assert (states(fight, first), states(fight, third)) == ({"Alpha"}, {"Pack"})


def test_a_rage_starts_and_ends_by_itself(gm, owner, campaign, fight, hero):
    cat = fight.add("Ki-rian")
    fight.line_up(cat, hero)
    fight.hurt(cat, 2, ignore_armor=True)
    assert states(fight, cat) == {"Stunned"}

    blow = fight.hurt(cat, 1, ignore_armor=True, dice={"rage": 1})
    assert (
        blow["lines"][-1] == "Ki-rian flies into a Blood Rage (3 damage is more than 2) for 8 turns: 1 on 1D6 + WIL 7."
    )
    assert states(fight, cat) == {"Blood Rage"}
    assert "8 turns" not in page(owner, fight)
    assert [each["turns"] for each in owner.get("conditions/")["results"]] == [None]
    assert fight.odds("flee_or_fight", cat, None)["chance"] == 1
    assert fight.act("flee_or_fight", cat, dice={"check": 2})["outcome"] == "attacks"
    assert terms_of(named(close_turn(fight, cat, hero)["rolls"], "Ki-rian"))["Blood Rage"] == 6

    felled = fight.hurt(hero, 1, dice={"consciousness": 2})
    assert ("Rage spent" in states(fight, cat), fight.condition(cat)["fatigue"]) == (True, 4)
    gm.undo(felled)
    for _ in range(7):
        close_turn(fight, cat, hero)
    assert fight.condition(cat)["fatigue"] == 10
    fight.hurt(cat, 3, ignore_armor=True)
    assert "Blood Rage" not in states(fight, cat)
    fight.edit(cat, condition={"fatigue": 1, "unconscious": False})
    later = Fight(gm, campaign, "Next day")
    tired, _ = (later.add({"id": each["character"]}) for each in (cat, hero))
    later.hurt(tired, 3, ignore_armor=True)
    assert states(later, tired) == {"Rage spent", "Stunned"}

    fight.edit(cat, condition={"fatigue": 0, "stunned": False})
    fight.act("melee", cat, hero, modifiers=[{"value": -30}], dice={"attack": [6, 6, 1], "defence": 2})
    assert "Blood Rage" in states(fight, cat)

    stung = later.add("Ki-rian")
    gm.patch(f"animals/{stung['character']}/", attributes={"BOD": 7})
    later.act("expose", later.add("Jardinian Firecat"), stung, dice=ENDURED | {"poison": [1, 1]})
    assert "Blood Rage" in states(later, stung)


@pytest.mark.one_database
def test_cold_reaches_a_whole_kind_and_its_newcomers(gm, fight, foe):
    assert "degrees" in errors(fight.act("cold", degrees=20, status=400))
    khog = fight.add("Khog")
    assert fight.act("cold", khog, degrees=20)["lines"] == ["Khog: RFL 1."]
    assert terms_of(fight.odds("melee", late := fight.add("Khog"), foe))["Cold"] == -2
    assert "which is now 1" in page(gm, fight, late, "cold")
    fight.act("cold", degrees=0)
    assert states(fight, late) == set()


@pytest.mark.one_database
def test_a_mimic_startles_beasts_and_fools_people(gm, fight, foe):
    bird, bear = fight.add("Snow Raven", side="Birds"), fight.add("Ghost Bear")
    assert rules_named(fight.act("mimic", bird, sound="a shot", dice={"check": 2})) == ["Sound Mimicry"]
    assert rules_named(fight.odds("mimic", bird, None, sound="a shot")) == ["Sound Mimicry"]
    assert terms_of(fight.odds("learn_sound", bird, None, sound="a shot"))["INT"] == 3
    assert fight.act("learn_sound", bird, sound="a shot", dice={"check": 11})["success"]
    assert "sound" in errors(fight.act("learn_sound", bird, sound="A Shot", status=400))

    dice = {"check": 11, "listener": 7, "flee_or_fight": 2}
    heard = fight.act("mimic", bird, sound="a shot", modifiers=[{"value": 5}], dice=dice)

    assert (heard["warnings"], heard["lines"]) == ([], ["Pirate takes it for real.", "Ghost Bear flees."])
    assert terms_of(heard["rolls"][-1])["Mimicked sound"] == -heard["margin"]
    assert (states(fight, foe), states(fight, bear)) == ({"Fooled by a sound"}, {"Fleeing"})


def test_a_player_commands_their_animal_on_their_own_initiative(gm, owner, fellow, fight, mara, hero, foe):
    gm.post("animals/", master=mara["id"], species=COMPENDIUM.find("Khog").id, name="Biter")
    dog = fight.add("Biter")
    assert len(fight.line_up(hero, foe)["rolls"]) == 2
    assert fight.row(dog)["initiative"] == fight.row(hero)["initiative"]
    assert rules_named(fight.odds("melee", dog, foe, by=owner)) == ["Orders"]
    assert "to be obeyed" in page(owner, fight, hero, "order")
    attack = {"animal": dog["id"], "command": "attack"}
    fight.act("order", hero, foe, by=fellow, status=403, **attack)

    foreseen = fight.odds("order", hero, foe, by=owner, suicidal=True, **attack)
    assert picked(foreseen, "tn", "modifier", "needs", "chance") == (12, 2, 10, 1 / 6)
    fight.odds("flee_or_fight", dog, None, 403, by=owner)

    fumbled = fight.act("order", hero, foe, by=owner, dice={"check": 2}, **attack)
    assert (fumbled["outcome"], states(fight, dog)) == ("turns", {"Turns on its master"})
    obeyed = fight.act("order", hero, foe, by=owner, dice={"check": 6}, **attack)
    assert (obeyed["outcome"], terms_of(obeyed)) == ("obeys", {"INT": 6})
    fight.act("order", hero, foe, by=owner, status=409, **attack)
    assert rules_named(fight.odds("melee", dog, hero, by=owner)) == ["Orders"]
    assert fight.act("melee", dog, foe, by=owner)["warnings"] == []

    fight.edit(foe, condition={"unconscious": True})
    close_turn(fight, hero, dog)
    assert "Ordered to attack" not in states(fight, dog)


@pytest.mark.one_database
def test_a_players_kill_breaks_a_hidden_pack_without_telling_or_more_queries(owner, gm, fight, hero):
    def kill(side, count):
        alpha, *others = fight.add(f"{count} wolves", side=side, hidden=True)["added"]
        fight.edit(alpha, hidden=False, condition={"damage": 17})
        with CaptureQueriesContext(connection) as queries:
            shot = fight.act("shoot", hero, alpha, by=owner, range_m=2, dice={"attack": 11})
        assert "Leaderless" in states(fight, others[0])
        assert others[0]["name"] not in json.dumps(shot) + page(owner, fight)
        assert "pack" not in json.dumps(shot)
        return len(queries)

    # The server's dice for the victim can add a write or two.
    assert abs(kill("Few", 3) - kill("Many", 9)) <= 2
