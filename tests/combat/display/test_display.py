import re

import pytest

from combat.encounters import loading
from tests.combat.fights import picked
from tests.combat.screen.test_queries import queries

MARKUP = "<i>x</i>"


def page(person, fight, path=""):
    reply = person.browser.get(f"/{fight.path}{path}")
    assert reply.status_code == 200
    return reply.content.decode()


def part(pattern, text):
    return re.search(pattern, text, re.DOTALL)[0]


@pytest.mark.one_database
def test_the_gm_chooses_what_is_seen_of_an_enemys_health(gm, owner, fight, hero, foe):
    fight.edit(foe, condition={"damage": 7, "stunned": True})
    seen = {}
    for choice in ("nothing", "states", "rough", "numbers"):
        gm.patch(fight.path, foe_health=choice)
        row, drawn = fight.row(foe, owner), part(f'id="seat-{foe["id"]}".*?</li>', page(owner, fight))
        shown = [word for word in ("Stunned", "Badly wounded", "Damage 7 of 12") if word in drawn]
        seen[choice] = (row["states"], sorted({"condition", "rough_health", "character"} & set(row)), shown)
    assert seen == {
        "nothing": ([], [], []),
        "states": (["Wounded", "Stunned"], [], ["Stunned"]),
        "rough": (["Wounded", "Stunned"], ["rough_health"], ["Stunned", "Badly wounded"]),
        "numbers": (["Stunned"], ["condition"], ["Stunned", "Damage 7 of 12"]),
    }


@pytest.mark.one_database
def test_the_hidden_do_not_change_a_players_sketch(gm, owner, fight, hero, foe):
    gm.post(f"{fight.path}layout/", apart_m=30)
    before = part('<svg class="sketch".*?</p>', page(owner, fight))
    fight.edit(fight.add("guard", side="Ambushers", hidden=True), x_m=900, y_m=900)
    assert part('<svg class="sketch".*?</p>', page(owner, fight)) == before


@pytest.mark.one_database
def test_a_player_is_told_when_they_are_next_and_when_it_is_their_turn(owner, fight, hero, guards):
    fight.line_up(*guards[:2], hero, guards[2])
    told = []
    for _ in range(3):
        told.append(part('(?<=data-notice=")[^"]*', page(owner, fight)))
        fight.next()
    assert told == ["", "You are next", "Your turn"]


def test_the_table_display_is_the_players_view_even_for_the_gm(gm, outsider, fight, hero, foe):
    lurker = fight.add("guard", side="Ambushers", hidden=True)
    fight.line_up(lurker, hero, foe)
    gm.post("conditions/", combatant=hero["id"], name="Nerve agent", secret=True)
    gm.submit(f"/{fight.path}act/move/", {"actor": lurker["id"], "metres": 500})
    fight.hurt(foe, 3)
    shown, reply = page(gm, fight, "table/"), gm.get(f"{fight.path}table/")
    assert "Mara Okonkwo acts" in shown
    assert [word for word in ("Guard", "Ambushers", "Nerve", "3 damage", "<form", "<button") if word in shown] == []
    assert [(each["name"], "condition" in each) for each in reply["combatants"]] == [
        ("Mara Okonkwo", True),
        ("Pirate", False),
    ]
    assert outsider.browser.get(f"/{fight.path}table/").status_code == 404
    gm.patch(fight.path, hidden=True)
    assert "Fuel depot" not in page(gm, fight, "table/")
    gm.get(f"{fight.path}table/", 404)


def test_markup_stays_text(gm, fight, hero):
    gm.patch(fight.path, name=MARKUP, note=MARKUP, initiative_by="squad")
    fight.edit(hero, name=MARKUP, side=MARKUP, squad=f"{MARKUP}2", x_m=0)
    fight.line_up(hero)
    gm.post("conditions/", combatant=hero["id"], name=MARKUP, damage=1)
    for path in ("table/", "?_settings", "?_initiative", f"?_edit={hero['id']}", f"?_conditions={hero['id']}"):
        drawn = page(gm, fight, path)
        assert MARKUP not in drawn
        assert "&lt;i&gt;x" in drawn


@pytest.mark.one_database
def test_a_remembered_sheet_is_not_read_again_until_it_changes(monkeypatch, gm, house, fight, hero, foe):
    def seen():
        with monkeypatch.context() as outside:
            outside.setattr(loading, "in_transaction", lambda: False)
            return picked(fight.condition(foe), "damage", "injury_modifier")

    assert queries(seen) > queries(seen)
    wound = fight.hurt(foe, 1)
    assert seen() == (1, -1)
    gm.undo(wound)
    assert seen() == (0, 0)
    fight.hurt(foe, 1)
    seen()
    house(injury_rounds_up=False)
    assert seen() == (1, 0)
