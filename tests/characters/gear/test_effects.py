import uuid
from dataclasses import replace

import pytest

from characters.gear.rules.book import ITEMS
from characters.gear.rules.effects import lines_of
from characters.gear.rules.kit import Possession
from core.dice.roller import Roller
from tests.characters.support import buy, item, profile, sheet_for, url
from tests.combat.fights import Fight


def goggles(*effects, **state):
    made = replace(ITEMS.find("Night Vision Goggles"), name="Goggles", effects=effects)
    return Possession(uuid.uuid4(), made, **{"equipped": True} | state)


def terms(*held, skill="Perception", attributes=(), **options):
    sheet = sheet_for(profile(), *held)
    return {term.label: term.value for term in sheet.check(sheet.attempt(skill, attributes, **options)).modifiers}


def test_an_equipped_item_is_a_term_of_the_checks_that_it_names():
    assert terms(goggles("Perception +2"))["Goggles"] == 2
    assert terms(goggles("STR -1"), skill="", attributes=["STR"])["Goggles"] == -1
    assert "Goggles" not in terms(goggles("Climbing +2"))


@pytest.mark.parametrize("state", [{"equipped": False}, {"uses_left": 0}, {"quantity": 0}])
def test_an_item_that_is_not_at_work_counts_for_nothing(state):
    assert "Goggles" not in terms(goggles("Perception +2", **state))


def test_a_circumstance_must_be_named():
    held = goggles("Perception +2, in darkness")
    assert terms(held) == terms()
    assert terms(held, circumstances=["In darkness"])["Goggles, in darkness"] == 2


def test_two_of_an_item_count_once():
    assert len(sheet_for(profile(), goggles("Perception +2"), goggles("Perception +2")).profile.aids) == 1


def test_other_lines_are_reminders():
    lines = lines_of(goggles("+1 to Perception", "Fogs up in rain", "Grants Fit").item)
    assert [line.is_applied for line in lines] == [True, False, False]


def test_a_roll_spends_one_use_however_many_lines_count_and_its_reroll_spends_none():
    held, roller = goggles("Perception +1", "INT checks +1", uses_left=3), Roller()
    sheet = sheet_for(profile(), held)
    sheet.check(sheet.attempt("Perception")).roll(roller, "check").check.roll(roller, "check")
    assert roller.spent == {held.id: 1}


def test_the_star_league_helmet_helps_to_shoot():
    sheet = sheet_for(profile(), item("SLDF Infantry Helmet", equipped=True), item("Auto-Pistol"))
    assert ("SLDF Infantry Helmet", 1) in [(term.label, term.value) for term in sheet.weapons[0].check.modifiers]


@pytest.fixture
def charged(gm, campaign):
    """Overrides a book item, to give it an effect and two uses."""

    def charge(kind, name, effect):
        gm.post("homebrew/", campaign=campaign["id"], kind=kind, name=name, cells={"effects": effect, "doses": "2"})
        return name

    return charge


def test_checks_spend_uses_until_none_is_left_and_undo_gives_one_back(owner, mara, charged):
    kit = f"gear/{buy(owner, mara, charged('gear', 'Basic Toolkit', 'Climbing +2'), equipped=True)['id']}/"
    rolls = [owner.post(url(mara, "roll/"), skill="Climbing", dice={"check": [3, 4]}) for _ in range(3)]
    assert [roll["total"] - rolls[2]["total"] for roll in rolls] == [2, 2, 0]
    assert owner.get(kit)["uses_left"] == 0
    for roll in rolls[:0:-1]:
        owner.undo(roll)
    assert owner.get(kit)["uses_left"] == 1
    owner.patch(kit, 400, uses_left=3)


def test_a_fight_spends_a_weapons_uses_apart_from_its_shots(gm, campaign, mara, charged):
    pistol = f"gear/{buy(gm, mara, charged('weapon', 'Auto-Pistol', 'Initiative +1'), equipped=True)['id']}/"
    fight = Fight(gm, campaign)

    fight.line_up(fight.add(mara))
    assert [gm.get(pistol)[name] for name in ("uses_left", "loaded")] == [1, 10]
    assert gm.patch(pistol, uses_left=2)["uses_left"] == 2
