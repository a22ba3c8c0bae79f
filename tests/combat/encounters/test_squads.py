from dataclasses import replace

import pytest

from combat.encounters.rules import leader_of, squad_initiative, squad_name
from tests.combat.fighters import fighter
from tests.combat.fights import picked


def order(reply):
    return [picked(each, "name", "initiative") for each in reply["combatants"]]


@pytest.mark.parametrize(
    ("rolled_by", "squad", "label", "name"),
    [
        ("combatant", "Alpha", "Guard 1", ""),
        ("squad", "Alpha", "Guard 1", "Alpha"),
        ("squad", "", "Guard 12", "Guard"),
        ("squad", "", "Mara", ""),
        ("side", "Alpha", "Mara", "Lancers"),
    ],
)
def test_who_rolls_together(rolled_by, squad, label, name):
    assert squad_name(rolled_by, "Lancers", squad, label) == name


def test_the_leader_adds_tactics_and_leadership():
    assert squad_initiative(fighter(skills={"Tactics/Infantry": 2, "Leadership": 1})).modifier == 3


def test_the_marked_leader_leads_while_standing_and_otherwise_the_best():
    private, fallen = fighter(), fighter(condition={"unconscious": True})
    sergeant = replace(private, command=3)
    squads = [
        [(private, False), (sergeant, False)],
        [(private, True), (sergeant, False)],
        [(fallen, True), (private, False)],
    ]
    assert [leader_of(members) for members in squads] == [1, 0, 1]


def test_a_side_rolls_once_and_acts_in_any_order(gm, owner, fight, foe, hero, pirate):
    gm.patch(f"characters/{pirate['id']}/", skills={"Leadership": 2})
    gm.patch(fight.path, initiative_by="side")
    guard = fight.add("guard", side="Pirates")
    reply = gm.post(f"{fight.path}initiative/", dice={"pirates": 7, hero["id"]: 2})
    assert (len(reply["rolls"]), order(reply)[:2]) == (2, [("Pirate", 9), (guard["name"], 9)])
    assert picked(reply, "acting", "on_deck") == ([foe["id"], guard["id"]], [hero["id"]])
    assert fight.act("move", guard, gait="walk")["warnings"] == []
    fight.next(after=guard["id"])
    fight.next(409, after=guard["id"])
    fight.next(403, by=owner)
    assert fight.current() == "Pirate"
    assert fight.add("thug", side="Pirates")["initiative"] == 9


@pytest.mark.one_database
def test_a_player_need_not_wait_for_their_squad(gm, owner, fight, foe, hero):
    gm.patch(fight.path, initiative_by="squad")
    for each in (foe, hero):
        fight.edit(each, side="Lancers", squad="Alpha")
    gm.post(f"{fight.path}initiative/")
    assert (fight.current(), fight.current(owner)) == ("Pirate", "Mara Okonkwo")
    fight.act("move", hero, by=owner, gait="walk")
    fight.next(by=owner)
    assert (fight.row(hero)["acted"], fight.current(owner)) == (True, "Pirate")
