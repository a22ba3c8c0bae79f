from uuid import UUID

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from combat.battles.rules.harm import Hurt
from combat.battles.services.acting import editing_battle, inflict
from combat.designs.rules.record import Location
from combat.machines.models import Machine
from core.journal.change import changing
from tests.support import errors, named, rules_named, stored_rows


@pytest.fixture
def battle(gm, owner, campaign):
    """The owner commands Ours, whose side loses the initiative."""
    made = gm.post("battles/", campaign=campaign["id"], name="The ford", sides=["Lancers", "Pirates"])
    gm.patch(f"sides/{made['sides'][0]['id']}/", commander="owner")
    gm.post("participants/", battle=made["id"], side="Lancers", design="tollkeeper", name="Ours", quality="veteran")
    gm.post("participants/", battle=made["id"], side="pirates", design="thistledown", name="Theirs")
    return gm.post(f"battles/{made['id']}/initiative/", dice={"Lancers": [1, 2], "Pirates": 9})


def at(battle, name):
    return f"participants/{named(battle['participants'], name)['id']}/"


def end_phase(gm, battle, **body):
    return gm.post(f"battles/{battle['id']}/next/", **body)


def hurt(gm, battle, name, location, points, **more):
    with editing_battle(gm.user, battle["id"]) as (change, board):
        (target,) = (piece for piece in board.pieces if piece.name == name)
        inflict(change, board, [(target, Hurt("Laser", Location(location), points, **more))])
        change.announce("A hit")


def test_a_turn_runs_through_its_phases_and_the_initiative_changes_hands(gm, owner, battle):
    ours, theirs = (each["id"] for each in battle["participants"])
    assert battle["next"] == [ours]
    assert rules_named(gm.post(at(battle, "Theirs") + "move/", gait="jumping", hexes=5)) == ["Turn order", "Speed"]
    moved = owner.post(at(battle, "Ours") + "move/", hexes=5, turns=1, cover="light woods")
    assert (moved["gait"], moved["moved"], moved["cover"], moved["warnings"]) == ("top_speed", 5, "light_woods", [])
    assert [end_phase(gm, battle)["phase"] for _ in range(3)] == ["fire", "close", "half_move"]
    assert rules_named(owner.post(at(battle, "Ours") + "move/", hexes=6)) == ["Speed"]
    gm.patch(at(battle, "Ours"), heat_gained=25)
    after = end_phase(gm, battle, dice={"shutdown_1": 3})
    assert (after["turn"], after["phase"], after["next"]) == (2, "move", [theirs])
    assert [named(after["participants"], "Ours")[key] for key in ("heat", "shut_down", "moved")] == [14, True, 0]


def test_damage_waits_for_the_end_of_the_phase_and_undo_takes_it_all_back(gm, owner, battle):
    hurt(gm, battle, "Ours", "torso", 20)
    waiting = gm.get(f"battles/{battle['id']}/")
    assert named(waiting["participants"], "Ours")["condition"]["damage"] == {}
    assert [(roll["name"], roll["check"]["needs"]) for roll in waiting["rolls_due"]] == [("upright_1", 5)]
    before = stored_rows()
    assert "dice.upright_1" in errors(gm.post(f"battles/{battle['id']}/next/", 400, dice={"upright_1": [7, 1]}))
    after = end_phase(gm, battle, margins={"upright_1": -1}, dice={"fall_1": 2, "brace_1": 2, "crew_1": 3})
    ours = named(after["participants"], "Ours")
    assert (ours["condition"]["damage"], ours["prone"], ours["crew"]["hits"]) == ({"torso": 20, "left_arm": 5}, True, 1)
    assert after["pending"] == []
    gm.undo(after)
    assert stored_rows() == before


@pytest.mark.one_database
def test_standing_up_costs_movement_and_failing_is_another_fall(gm, owner, battle):
    ours = at(battle, "Ours")
    owner.post(ours + "stand/", 409)
    gm.patch(ours, prone=True)
    owner.post(ours + "stand/", 403, margin=3)
    failed = owner.post(ours + "stand/", dice={"upright": 2, "fall": 6, "brace": 12})
    assert (failed["prone"], failed["acted"], failed["condition"]["damage"]) == (True, True, {"torso": 5})
    owner.undo(failed)
    assert not owner.post(ours + "stand/", dice={"upright": [2, 3]})["prone"]
    assert rules_named(owner.post(ours + "move/", gait="cruising", hexes=4)) == ["Speed"]


def test_a_head_hit_wounds_the_pilots_character_who_stops_when_unconscious(gm, owner, fellow, house, mara, battle):
    with changing(gm.user, UUID(mara["campaign"])) as change:
        change.update(Machine.objects.get(name="Ours"), pilot_id=mara["id"])
        change.announce("Mara climbs in")
    hurt(gm, battle, "Ours", "head", 2)
    after = end_phase(gm, battle, dice={"1: consciousness": [1, 1], "bleeding": [1, 1]})
    assert named(after["participants"], "Ours")["states"] == ["Crew unconscious", "Pilot bleeding"]
    assert owner.sheet(mara)["condition"]["damage"] == 3
    assert rules_named(owner.post(at(battle, "Ours") + "move/", hexes=1)) == ["Out of action"]
    readers = [who for who in (owner, fellow) if "3 damage" in str(who.get(f"journal/{after['entry']}/"))]
    assert readers == [owner]
    house(pilots_bleed=True)
    assert [end_phase(gm, battle, dice={"wake_1": 12})["turn"] for _ in range(3)] == [1, 1, 2]
    condition = owner.sheet(mara)["condition"]
    assert (condition["damage"], condition["unconscious"]) == (4, False)


def test_victory_is_noticed_and_ending_lands_what_is_waiting(gm, battle):
    hurt(gm, battle, "Theirs", "torso", 0, destroys=True)
    won = end_phase(gm, battle)
    assert (won["victor"], "Victory" in rules_named(won)) == (battle["sides"][0]["id"], True)
    hurt(gm, battle, "Ours", "left_arm", 3)
    ended = gm.patch(f"battles/{battle['id']}/", ended=True)
    assert named(ended["participants"], "Ours")["condition"]["damage"] == {"left_arm": 3}
    assert ended["victor"] == won["victor"]
    gm.post(at(battle, "Ours") + "move/", 409)
    assert gm.patch(f"battles/{battle['id']}/", ended=False)["turn"] == 2


def test_players_act_only_with_their_own_and_see_nothing_of_a_hidden_battle(gm, owner, fellow, outsider, battle):
    owner.post(at(battle, "Theirs") + "move/", 403)
    fellow.post(at(battle, "Ours") + "move/", 403)
    outsider.post(at(battle, "Ours") + "move/", 404)
    owner.post(f"battles/{battle['id']}/next/", 403)
    owner.patch(at(battle, "Ours"), 403, heat=0)
    assert owner.patch(at(battle, "Ours"), withdrawn=True)["states"] == ["Withdrawn"]
    gm.patch(f"battles/{battle['id']}/", hidden=True)
    owner.get(at(battle, "Ours"), 404)
    assert [owner.get(f"{rows}/")["results"] for rows in ("battles", "sides", "participants")] == [[], [], []]
    assert "Theirs" not in gm.browser.get(f"/battles/{battle['id']}/display/").text


def test_what_cannot_be_represented_is_refused(gm, battle):
    joining = {"battle": battle["id"], "side": "Pirates"}
    assert "side" in errors(gm.post("participants/", 400, battle=battle["id"], side="Nobody", design="gadwall"))
    twice = gm.post("participants/", 400, **joining, machine=battle["participants"][0]["machine"])
    assert errors(twice) == {"machine": "Ours is already in this battle."}
    gm.post(f"battles/{battle['id']}/initiative/", 409)
    gm.delete(f"sides/{battle['sides'][0]['id']}/", 409)
    hurt(gm, battle, "Ours", "torso", 1)
    gm.delete(at(battle, "Ours"), 409)
    gm.delete(at(battle, "Theirs"))


@pytest.mark.one_database
def test_queries_do_not_grow_with_reinforcements(gm, battle):
    def queries():
        with CaptureQueriesContext(connection) as seen:
            assert "Ours" in gm.browser.get(f"/battles/{battle['id']}/").text
            gm.get(f"battles/{battle['id']}/")
        return len(seen)

    queries()
    few = queries()
    joined = gm.post("participants/", battle=battle["id"], side="Pirates", design="ditchwarden", count=12)
    assert (len(joined["added"]), queries()) == (12, few)
