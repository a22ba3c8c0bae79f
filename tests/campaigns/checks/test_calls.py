from itertools import product

import pytest

from campaigns.checks.rules import contest
from core.dice.checks import Check, chance_to_beat
from core.dice.modifiers import Modifier
from core.dice.odds import outcomes
from tests.characters.support import url
from tests.support import errors, named, stored_rows


def answer(user, called, character, dice=None, status=201, **options):
    typed = {"dice": {"check": dice}} if dice else {}
    return user.post(f"calls/{called['id']}/answer/", status, character=character["id"], **typed, **options)


def ask_of(user, called, name):
    return named(user.get(f"calls/{called['id']}/")["asks"], name)


def labels(roll):
    return [term["label"] for term in roll["modifiers"]]


@pytest.mark.parametrize(
    ("margins", "words"),
    [((3, 1), "A wins by 2"), ((0, -4), "A wins by 4"), ((-1, 2), "B wins by 3"), ((2, 2), ""), ((-1, -5), "")],
)
def test_the_higher_success_wins_by_the_difference(margins, words):
    assert str(contest("A", margins[0], "B", margins[1])) == (words or "Nobody wins")


def test_the_chance_to_win_equals_enumeration():
    ours, theirs = Check("Stealth", 8, (Modifier("Level", 3),)), Check("INT", 12, (Modifier("INT", 5),))
    pairs = product(outcomes(ours.pool), outcomes(theirs.pool))
    won = (
        a.chance * b.chance
        for a, b in pairs
        if contest("A", ours.margin(a.total), "B", theirs.margin(b.total)).winner == "A"
    )
    assert chance_to_beat(ours, theirs) == sum(won)


def test_only_the_gm_sees_the_odds_and_they_are_the_sheets(gm, owner, campaign, mara, guard):
    task = {"skill": "small arms", "difficulty": "difficult", "conditions": "poor"}
    body = {"campaign": campaign["id"], "opponent": guard["id"], "against": {"skill": "Perception"}, **task}
    ours, theirs = gm.post("calls/odds/", **body)["odds"]
    assert ours["check"]["modifiers"] == owner.post(url(mara, "odds/"), **task)["modifiers"]
    assert (0 < ours["chance_to_win"] < ours["check"]["chance"], theirs["check"]["modifier"]) == (True, 2)
    owner.post("calls/odds/", 403, **body)
    owner.post("calls/", 403, **body)


def test_each_player_answers_once_and_only_for_their_own(owner, fellow, outsider, mara, ines, call):
    called = call(skill="small arms", difficulty="difficult", modifiers=[{"label": "Smoke", "value": -2}])
    assert (called["title"], called["waiting"]) == ("Small Arms", 2)
    answer(fellow, called, mara, status=403)
    answer(outsider, called, mara, status=404)
    owner.post(f"calls/{called['id']}/roll-rest/", 403)
    rolled = answer(owner, called, mara, [2, 2], edge=1)
    assert (rolled["margin"], labels(rolled)[-3:]) == (-1, ["Difficult", "Smoke", "1 Edge burned"])
    answer(owner, called, mara, status=409)
    owner.post(url(mara, "burn-edge/"), points=1)
    seen = ask_of(fellow, called, "Mara Okonkwo")["answer"]
    assert (seen["success"], labels(seen), ask_of(fellow, called, "Ines")["waiting"]) == (True, ["Modifiers"], True)


def test_the_gm_rolls_for_the_rest_who_can_still_use_edge(gm, owner, fellow, mara, ines, call):
    called = call(attributes=["str", "Body"])
    answer(fellow, called, ines, 7)
    assert gm.post(f"calls/{called['id']}/roll-rest/")["waiting"] == 0
    assert labels(fellow.get("feed/")["results"][0]["rolls"][0]) == ["Modifiers"]
    owner.post(url(mara, "edge-save/"), dice={"save": 9})
    assert ask_of(fellow, called, "Mara Okonkwo")["answer"]["edge_save"]["name"] == "Near Failure"
    assert ask_of(fellow, called, "Ines")["answer"]["faces"] == []
    gm.post(f"calls/{called['id']}/roll-rest/", 409)


def test_an_opposed_call_names_its_winner_and_follows_edge(gm, owner, mara, guard, call):
    called = call(mara, skill="Small Arms", opponent=guard["id"], against={"skill": "Perception"})
    answer(owner, called, guard, status=404)
    answer(gm, called, guard, 6)
    assert ask_of(owner, called, "Mara Okonkwo")["contest"] is None
    answer(owner, called, mara, 3)
    assert ask_of(owner, called, "Mara Okonkwo")["contest"] == {"winner": "Guard", "net_margin": 2}
    assert owner.get("feed/")["results"][0]["lines"] == ["Mara Okonkwo against Guard: Guard wins by 2."]
    owner.post(url(mara, "burn-edge/"), points=3)
    assert ask_of(owner, called, "Mara Okonkwo")["contest"] == {"winner": "Mara Okonkwo", "net_margin": 1}
    assert labels(ask_of(owner, called, "Guard")["answer"]) == ["Modifiers"]


def test_nothing_of_a_secret_call_reaches_a_player(owner, campaign, mara, guard, call):
    rolled = owner.post(url(mara, "roll/"), skill="Running", dice={"check": 5})

    def all_they_see():
        reads = ("calls/", "feed/", "journal/", url(mara, "sheet/"))
        return [owner.get(path) for path in reads], owner.call("GET", url(mara))["ETag"]

    before, dice = all_they_see(), {"Mara Okonkwo": 9, "Guard": 2}
    called = call(mara, attributes=["STR"], opponent=guard["id"], secret=True, reason="An ambush", dice=dice)
    assert (called["waiting"], called["asks"][0]["contest"]) == (0, {"winner": "Mara Okonkwo", "net_margin": 5})
    assert all_they_see() == before
    assert "ambush" not in owner.browser.get(f"/campaigns/{campaign['id']}/table/").content.decode()
    owner.get(f"calls/{called['id']}/", 404)
    answer(owner, called, mara, status=404)
    owner.undo(owner.post(url(mara, "burn-edge/"), points=1))
    owner.undo(rolled)


def test_answers_are_undone_in_any_order_and_then_the_call(gm, owner, fellow, mara, ines, call):
    before = stored_rows()
    called = call(skill="Perception")
    first, second = answer(owner, called, mara, 7, edge=1), answer(fellow, called, ines, 7)
    owner.undo(first)
    assert ask_of(gm, called, "Mara Okonkwo")["waiting"]
    gm.undo(called, 409)
    fellow.undo(second)
    gm.post(f"calls/{called['id']}/roll-rest/")
    gm.undo(called, and_later=True)
    gm.undo(call(skill="Perception", secret=True))
    assert (stored_rows(), gm.get("feed/")["count"]) == (before, 0)


def test_nobody_waits_on_a_closed_call_or_an_archived_character(gm, owner, fellow, mara, ines, call):
    called = call(skill="Perception")
    fellow.delete(url(ines))
    assert gm.get(f"calls/{called['id']}/")["waiting"] == 1
    assert gm.post(f"calls/{called['id']}/close/")["waiting"] == 0
    answer(owner, called, mara, status=409)


def test_a_player_who_plays_an_npc_cannot_show_its_checks(gm, owner, fellow, guard):
    gm.patch(url(guard), owner=str(owner.user.pk))
    owner.post(url(guard, "roll/"), 403, skill="Perception", private=False)
    owner.post(url(guard, "roll/"), skill="Perception")
    assert [person.get("feed/")["count"] for person in (owner, fellow)] == [1, 0]


def test_bad_calls_are_field_errors(gm, mara, guard, call):
    stranger = gm.post("characters/", name="Elsewhere")
    cases = [
        ("skill", {"skill": ""}),
        ("skill", {"skill": "Runing"}),
        ("characters", {"characters": []}),
        ("characters", {"characters": [stranger["id"]]}),
        ("characters", {"opponent": mara["id"]}),
        ("opponent", {"against": {"skill": "Running"}}),
        ("against.skill", {"opponent": guard["id"], "against": {"skill": "Runing"}}),
        ("dice", {"dice": {"Mara Okonkwo": 7}}),
        ("dice.Marra", {"secret": True, "dice": {"Marra": 7}}),
    ]
    for field, body in cases:
        assert list(errors(call(status=400, **{"skill": "Running", **body}))) == [field]
    assert "character" in errors(answer(gm, call(mara, skill="Running"), guard, status=400))


def test_a_sheets_roll_reaches_the_feed_without_its_terms_unless_it_is_private(gm, owner, fellow, mara, guard):
    owner.post(url(mara, "roll/"), skill="Small Arms")
    owner.post(url(mara, "roll/"), skill="Running", private=True)
    owner.post(url(mara, "burn-edge/"), points=1)
    gm.post(url(guard, "roll/"), skill="Acting")
    gm.post(url(guard, "roll/"), skill="Perception", private=False)
    seen = [(roll["label"], labels(roll)) for entry in fellow.get("feed/")["results"] for roll in entry["rolls"]]
    assert seen == [("Perception", ["Modifiers"]), ("Small Arms", ["Modifiers"])]
    assert [person.get("feed/")["count"] for person in (owner, gm)] == [4, 5]
