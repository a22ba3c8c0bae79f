import json
from uuid import uuid4

import pytest

from tests.combat.fights import ENDURED, Fight, initiative_for, picked
from tests.support import rules_named

HIT = {"attack": [5, 6], **ENDURED}


@pytest.fixture
def sniper(gm, campaign, fight):
    lurker = gm.post(
        "characters/", name="Rooftop Sniper", campaign=campaign["id"], kind="npc", skills={"Small Arms": 3}
    )
    seated = fight.add(lurker, side="Ambushers", hidden=True)
    fight.give(seated, "Laser Pistol")
    return seated


def everything(person, fight):
    """All that a user can read about a fight, as one text."""
    replies = [person.get(path) for path in (fight.path, "encounters/", "combatants/", "journal/", "characters/")]
    pages = [person.browser.get(f"/{fight.path}{page}") for page in ("", "log/")]
    assert [page.status_code for page in pages] == [200, 200]
    return json.dumps(replies, ensure_ascii=False) + "".join(page.content.decode() for page in pages)


def found_in(text, *secrets):
    return [secret for secret in secrets if secret in text]


def log_of(person, fight):
    return [entry["text"] for entry in person.get(f"journal/?subject={fight.id}")["results"]]


def test_a_hidden_combatant_leaves_no_trace(gm, owner, fight, hero, foe, sniper):
    fight.line_up(sniper, hero, foe)
    fight.act("move", sniper, gait="walk")
    fight.act("shoot", sniper, hero, dice=HIT)
    fight.act("melee", foe, sniper, dice={"attack": 3, "defence": 11, **ENDURED})
    fight.act("shoot", hero, sniper, dice={"attack": [1, 2]})
    fight.edit(sniper, condition={"bleeding": True, "unconscious": False})
    fight.act("first_aid", hero, sniper, dice={"check": 2})
    wound = fight.hurt(sniper, 1)
    gm.undo(wound)
    gm.redo(wound)
    for _ in range(3):
        fight.next(dice=initiative_for([sniper, hero, foe]))
    secrets = ["Rooftop", "Ambushers", "Laser Pistol", sniper["id"], sniper["character"]]
    assert found_in(everything(gm, fight), *secrets) == secrets
    assert found_in(everything(owner, fight), *secrets) == []
    assert [owner.get(f"{rows}/?search=rooftop")["count"] for rows in ("journal", "combatants")] == [0, 0]


def test_a_shot_from_hiding_is_felt_and_undone_without_a_name(gm, owner, fight, hero, sniper):
    gm.undo(fight.act("shoot", sniper, hero, dice=HIT))
    assert log_of(owner, fight)[:2] == ["Undid: Someone unseen hits Mara Okonkwo", "Someone unseen hits Mara Okonkwo"]


@pytest.mark.one_database
def test_a_hidden_id_answers_like_one_that_does_not_exist(owner, fight, hero, sniper):
    def answers(other):
        return [
            fight.act("shoot", hero, other, 400, by=owner),
            fight.act("shoot", other, hero, 400, by=owner),
            fight.odds("melee", hero, other, 400, by=owner),
            owner.get(f"combatants/{other['id']}/", 404),
        ]

    assert answers(sniper) == answers({"id": uuid4()})


@pytest.mark.one_database
def test_a_hidden_turn_leaves_no_gap_in_the_middle(owner, fight, hero, foe, sniper):
    fight.line_up(foe, sniper, hero)
    fight.next()
    assert (fight.current(), fight.current(owner)) == ("Rooftop Sniper", "Mara Okonkwo")
    during = fight.seen(owner), log_of(owner, fight)
    fight.next()
    assert (fight.seen(owner), log_of(owner, fight)) == during


@pytest.mark.one_database
def test_a_hidden_turn_leaves_no_gap_at_the_end(owner, fight, hero, foe, sniper):
    fight.line_up(hero, foe, sniper)
    fight.next()
    before = fight.seen(owner), log_of(owner, fight)
    fight.next()
    assert (fight.current(), fight.current(owner)) == ("Rooftop Sniper", "Pirate")
    assert (fight.seen(owner), log_of(owner, fight)) == before


@pytest.mark.one_database
def test_the_gm_is_warned_when_a_number_gives_the_hidden_away(fight):
    assert rules_named(fight.add("2 guards", hidden=True)) == []
    assert rules_named(fight.add("2 thugs")) == []
    assert rules_named(fight.add("guard")) == ["Hidden"]


def test_revealing_is_announced(owner, fight, sniper):
    fight.edit(sniper, hidden=False)
    assert (fight.names(owner), log_of(owner, fight)[0]) == (["Rooftop Sniper"], "Rooftop Sniper appears")


def test_a_hidden_encounter_is_absent_even_for_those_in_it(gm, owner, campaign, mara):
    trap = Fight(gm, campaign, "Midnight trap", hidden=True, party=True)
    (seat,) = trap.seen()["combatants"]
    trap.line_up(seat)
    gm.undo(trap.hurt(seat, 1))
    owner.get(trap.path, 404)
    trap.act("move", seat, status=404, by=owner, gait="walk")
    assert [owner.browser.get(f"/{trap.path}{page}").status_code for page in ("", "log/")] == [404, 404]
    assert owner.get("encounters/")["count"] == owner.get("combatants/")["count"] == 0
    assert log_of(owner, trap) == []
    assert b"Midnight" not in owner.browser.get(f"/campaigns/{campaign['id']}/encounters/").content


@pytest.mark.one_database
def test_a_player_sees_an_npcs_states_but_not_its_numbers(gm, owner, fight, hero, foe):
    shot = fight.act("shoot", hero, foe, by=owner, dice={"attack": [4, 4]})
    assert picked(shot, "success", "damage", "fatigue") == (True, None, None)
    assert [roll["name"] for roll in shot["rolls"]] == ["attack"]
    assert not {"condition", "character"} & set(fight.row(foe, owner))
    secrets = ["BAR 5", "Flak Jacket, ", "3 damage", "Consciousness", foe["character"]]
    assert found_in(everything(gm, fight), *secrets) == secrets
    assert found_in(everything(owner, fight) + json.dumps(shot), *secrets) == []
    owner.get(f"{fight.path}hits/", 403)


@pytest.mark.one_database
def test_an_npcs_defence_is_the_gms_secret(owner, fight, hero, foe):
    assert fight.odds("melee", hero, foe)["defence"]["label"] == "Martial Arts"
    assert fight.odds("melee", hero, foe, by=owner)["defence"] is None
    blow = fight.act("melee", hero, foe, by=owner, dice={"attack": [1, 1]})
    assert "defence" not in [roll["name"] for roll in blow["rolls"]]


@pytest.mark.one_database
def test_an_npcs_attack_shows_only_the_victims_dice(owner, fight, hero, guards):
    shot = fight.act("shoot", guards[0], hero, dice=HIT)
    entry = owner.get(f"journal/{shot['entry']}/")
    assert [roll["name"] for roll in entry["rolls"]] == ["consciousness", "bleeding"]
    assert entry["lines"] == ["5 damage, 1 fatigue. Now stunned."]


def test_a_fellow_players_traits_are_never_named(gm, fellow, campaign, fight, mara, hero, foe):
    for trait in ("Gremlins", "Glass Jaw"):
        gm.post("traits/", character=mara["id"], name=trait, tp=-3, secret=True)
    ivo = fight.add(fellow.post("characters/", name="Ivo", campaign=campaign["id"], skills={"Small Arms": 0}))
    fight.give(ivo, "Auto-Pistol")
    fight.act("shoot", hero, foe, dice=HIT)
    replies = [fight.odds("melee", ivo, hero, by=fellow), fight.act("shoot", ivo, hero, by=fellow, dice={"attack": 8})]
    assert replies[1]["damage"] == 6
    assert found_in(json.dumps(gm.get(f"journal/?subject={fight.id}")), "Gremlins", "Glass Jaw") == [
        "Gremlins",
        "Glass Jaw",
    ]
    assert found_in(everything(fellow, fight) + json.dumps(replies), "Gremlins", "Glass Jaw") == []
