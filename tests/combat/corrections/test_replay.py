import pytest

from tests.combat.fights import ENDURED, picked
from tests.support import stored_rows

HIT, MISS = {"attack": [4, 4], **ENDURED}, {"attack": [1, 2]}


@pytest.fixture
def correct(gm, fight):
    return lambda done, route="correct", status=200, by=gm, **body: by.post(
        f"{fight.path}{route}/", status, entry=done["entry"], **body
    )


def log_of(person, fight):
    return [each.entry.report.text for each in person.browser.get(f"/{fight.path}").context["log"]]


@pytest.mark.one_database
def test_edge_after_the_roll_turns_a_miss_into_a_hit_and_spends_one_round(gm, owner, fight, hero, foe, pistol, correct):
    fight.line_up(hero, foe)
    missed = fight.act("shoot", hero, foe, by=owner, range_m=10, dice={"attack": [2, 3]})
    assert missed["margin"] == -1

    hit = correct(missed, "burn-edge", 201, by=owner, points=1)

    assert picked(hit, "margin", "success") == (0, True)
    assert (fight.condition(hero)["edge_left"], fight.condition(foe)["damage"]) == (2, 2)
    assert gm.get(f"gear/{pistol['id']}/")["loaded"] == 9
    assert log_of(owner, fight)[:2] == ["Mara Okonkwo hits Pirate", "Turn 1: initiative rolled"]
    again = correct(hit, "burn-edge", 201, by=owner, reroll=True, faces=[1, 2])
    assert (again["margin"], fight.condition(hero)["edge_left"], fight.condition(foe)["damage"]) == (-2, 1, 0)
    owner.undo(again, 403)


def test_edge_is_only_for_ones_own_last_roll_and_a_refusal_changes_nothing(owner, fellow, fight, hero, foe, correct):
    shot = fight.act("shoot", hero, foe, dice=MISS)
    before = stored_rows()
    correct(shot, "burn-edge", 403, by=fellow, points=1)
    correct(shot, "burn-edge", 400, by=owner, points=4)
    correct(shot, status=403, by=owner, faces=9)
    assert stored_rows() == before
    fight.hurt(foe, 1)
    correct(shot, "burn-edge", 409, by=owner, points=1)


def test_a_correction_plays_the_later_actions_again_with_their_dice(gm, fight, hero, foe, correct):
    fight.line_up(hero, foe)
    first = fight.act("shoot", hero, foe, dice=HIT)
    second = fight.act("shoot", hero, foe, dice={"attack": [1, 2], **ENDURED})
    guard = fight.add("guard")
    fight.next()
    assert (second["success"], fight.condition(foe)["damage"]) == (True, 5)
    before = stored_rows()

    seen = correct(first, "preview-correction", faces=[1, 2])
    assert stored_rows() == before
    done = correct(first, faces=[1, 2])

    assert seen | {"entry": None} == done | {"entry": None}
    assert [each["after"] for each in done["entries"]] == ["Mara Okonkwo misses Pirate"] * 2
    assert picked(done["combatants"][0], "about", "after") == ("Pirate", "0 damage, 0 fatigue")
    assert (done["unchanged"], fight.row(guard)["name"], fight.row(hero)["acted"]) == (2, "Guard", True)


@pytest.mark.one_database
def test_a_new_target_takes_the_hit_and_the_fallen_lose_their_later_actions(fight, hero, foe, correct):
    blast = fight.hurt(hero, 1)
    fight.act("melee", foe, hero, dice={"attack": [1, 2], "defence": [1, 1]})
    done = correct(blast, changes={"target": foe["id"], "bd": 20})
    assert done["entries"][1]["after"].startswith("Left undone. Pirate is dying")
    assert [fight.condition(each)["damage"] for each in (hero, foe)] == [0, 20]


def test_a_corrected_hit_keeps_its_edge_save(fight, hero, correct):
    hit = fight.hurt(hero, 4)
    fight.act("edge_save", hero, entry=hit["entry"], dice={"edge": [5, 5]})
    correct(hit, changes={"bd": 8})
    assert fight.condition(hero)["damage"] == 4


def test_a_bad_correction_names_its_field_and_changes_nothing(gm, fight, hero, foe, correct):
    shot = fight.act("shoot", hero, foe, dice=HIT)
    before = stored_rows()
    assert correct(shot, status=400, changes={"range_m": "far"})["errors"][0]["attr"] == "range_m"
    assert (
        "“far” is not a number"
        in gm.browser.get(f"/{fight.path}", {"entry": shot["entry"], "changes.range_m": "far"}).content.decode()
    )
    assert stored_rows() == before


@pytest.mark.one_database
def test_the_last_attack_is_repeated_without_its_edge(owner, fight, hero, foe):
    owner.post(f"{fight.path}repeat/", 409, actor=hero["id"])
    first = fight.act("shoot", hero, foe, range_m=30, cover="light", edge=1, dice={"attack": [1, 2]})
    again = owner.post(f"{fight.path}repeat/", actor=hero["id"], dice={"attack": [1, 2]})
    assert (again["total"], fight.condition(hero)["edge_left"]) == (first["total"] - 2, 2)


@pytest.mark.one_database
def test_a_group_attacks_together_and_is_taken_back_in_one_step(gm, owner, fight, hero, guards, house):
    house(hero_hit_points=3)
    fight.line_up(*guards, hero)
    fight.edit(guards[1], condition={"stunned": True})
    before, ids = stored_rows(), [each["id"] for each in guards]
    owner.post(f"{fight.path}group-attack/", 403, actors=ids)

    volley = gm.post(f"{fight.path}group-attack/", actors=ids[:2], actions=1, range_m=100, cover="full")

    texts = [each["result"]["text"] for each in volley["actions"]]
    assert (texts[0].startswith("Guard 1 "), texts[1]) == (True, "Guard 2 shakes off the stun")
    assert (fight.current(), volley["warnings"]) == ("Guard 3", [])
    gm.undo(volley, and_later=True)
    assert stored_rows() == before
