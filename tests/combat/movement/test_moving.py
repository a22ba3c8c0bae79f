import pytest

from tests.combat.fights import picked
from tests.support import errors, rules_named, stored_rows


def spots(fight, by=None):
    return {each["name"]: picked(each, "x_m", "y_m") for each in fight.seen(by)["combatants"]}


@pytest.mark.one_database
def test_only_the_gm_lays_out_and_clears(gm, owner, fight, hero, foe):
    owner.post(f"{fight.path}layout/", 403, apart_m=30)
    owner.delete(f"{fight.path}layout/", 403)
    gm.post(f"{fight.path}layout/", apart_m=30)
    assert spots(fight, owner) == {"Mara Okonkwo": (0, 0), "Pirate": (30, 0)}
    fight.edit(foe, x_m=50)
    fight.add("guard", side="Pirates")
    gm.post(f"{fight.path}layout/")
    assert sorted(spots(fight).values()) == [(0, 0), (50, 0), (50, 5)]
    gm.delete(f"{fight.path}layout/")
    assert set(spots(fight).values()) == {(None, None)}


def test_the_hidden_leave_no_gap_in_a_layout(gm, owner, fight, guards):
    fight.edit(guards[0], hidden=True)
    gm.post(f"{fight.path}layout/", apart_m=30)
    assert spots(fight, owner) == {"Guard 2": (0, 0), "Guard 3": (0, 5)}


def test_a_player_moves_in_steps_within_one_budget_and_can_undo(gm, owner, fight, hero, foe):
    gm.post(f"{fight.path}layout/", apart_m=30)
    fight.line_up(hero, foe)
    before = stored_rows()
    first = fight.act("move", hero, by=owner, x_m=6, y_m=0, cover="heavy")
    second = fight.act("move", hero, foe, by=owner, metres=9)
    assert [first["text"], second["text"]] == [
        "Mara Okonkwo walks 6 m and takes heavy cover",
        "Mara Okonkwo runs 9 m and leaves cover",
    ]
    assert picked(fight.row(hero), "x_m", "gait", "moved_m", "simple_spent", "cover") == (15, "run", 15, 1, "none")
    fight.act("move", hero, status=409, by=owner, x_m=-20, y_m=0)
    owner.undo(second)
    owner.undo(first)
    assert stored_rows() == before
    assert rules_named(fight.act("move", hero, x_m=-50, y_m=0)) == ["Movement"]


def test_a_move_that_cannot_be_made_out_names_its_field(fight, hero, foe):
    fight.edit(hero, x_m=0)
    asked = [{"x_m": 3}, {"target": foe}, {"target": hero}, {"target": foe, "away": True}, {"x_m": 10**9, "y_m": 0}]
    fields = [list(errors(fight.act("move", hero, status=400, **each))) for each in asked]
    assert fields == [["y_m"], ["target"], ["target"], ["gait"], ["x_m"]]


@pytest.mark.one_database
def test_the_panel_shows_what_a_move_would_take(gm, fight, hero, foe):
    gm.post(f"{fight.path}layout/", apart_m=13)
    fight.line_up(hero, foe)
    moment = gm.browser.get(f"/{fight.path}").context["panel"].moment
    page = gm.browser.get(f"/{fight.path}", {"_moment": moment, "_mode": "move", "_way": "towards", "x_m": "4"})
    assert "<b>Run 12 m</b>" in page.content.decode()
