from decimal import Decimal

import pytest

from characters.affiliations.rules import Realm
from characters.gear.rules import kit, ratings
from characters.gear.rules.book import ITEMS
from core.rulebook.house import HouseRules
from tests.characters.support import item, profile, sheet_for


def test_equipped_limits():
    limits = [str(ratings.allowance(profile({"Equipped": tp * 100}), None, None)) for tp in range(-1, 9)]
    assert limits == ["C/A/B", "D/B/B", "D/B/C", "D/C/C", "E/C/D", "E/D/D", "E/D/E", "E/E/E", "E/E/F", "F/F/F"]


@pytest.mark.parametrize(
    ("tp", "realm", "tech"),
    [(0, Realm.CLAN, "E"), (8, Realm.CLAN, "F"), (0, Realm.PERIPHERY, "C"), (-1, Realm.PERIPHERY, "B")],
)
def test_clans_and_the_periphery_shift_the_tech_limit(tp, realm, tech):
    assert ratings.allowance(profile({"Equipped": tp * 100}), realm, None).tech == tech


@pytest.mark.parametrize(
    ("year", "house", "rule"),
    [
        (2780, {}, "Availability"),
        (2781, {}, "Equipped"),
        (3049, {}, "Equipped"),
        (3050, {}, None),
        (2781, {"succession_wars_from": 2800}, "Availability"),
        (3050, {"clan_invasion_from": 3060}, "Equipped"),
    ],
)
def test_availability_follows_the_era(year, house, rule):
    person = profile({"Equipped": 200}, **house)
    allowance = ratings.allowance(person, None, ratings.here(person.house, year))
    objection = allowance.objection(ITEMS.find("Auto-Pistol (Hawk Eagle)"))
    assert (objection and objection.rule) == rule


@pytest.mark.parametrize(
    ("strength", "limits"), [(0, ["0.1", "0.5", 1]), (4, [20, 40, 75]), (10, [100, 200, 300]), (11, [165, 330, 495])]
)
def test_load_limits(strength, limits):
    assert list(kit.load_of([], strength, HouseRules()).thresholds) == [Decimal(each) for each in limits]


@pytest.mark.parametrize(("quarter_kilos", "walk", "attack"), [(79, 8, 0), (80, 4, -1), (160, 2, -2), (300, 1, -3)])
def test_load_slows_movement_and_spoils_attacks(quarter_kilos, walk, attack):
    carried = item("Medical Kit", quantity=quarter_kilos), item("Auto-Pistol", stowed=True)
    sheet = sheet_for(profile({"Small Arms": 20}), *carried)
    assert (sheet.movement["walk"].value, sheet.weapons[0].check.modifier) == (walk, attack)


@pytest.mark.parametrize(
    ("equipped", "house", "burden"), [(False, {}, 0), (True, {}, 1), (True, {"encumbering_steps": 2}, 2)]
)
def test_an_encumbering_item_worsens_the_load_while_equipped(equipped, house, burden):
    lightest = min((each for each in ITEMS if "encumbering" in each.tags), key=lambda each: each.mass)
    assert kit.load_of([item(lightest.key, equipped=equipped)], 8, HouseRules(house)).burden == burden


def test_a_power_packs_points_are_a_house_rule():
    laser = next(each for each in ITEMS if each.weapon and each.weapon.power_per_shot == 2 and not each.weapon.shots)
    assert [kit.capacity_of(laser, HouseRules(house)) for house in ({}, {"power_pack_points": 30})] == [10, 15]


@pytest.mark.parametrize(
    ("skills", "rates"),
    [({}, [9, 19, 38, 19, 3, 2, 4]), ({"Running": 50, "Climbing": 30, "Swimming": 80}, [9, 21, 42, 21, 3, 6, 12])],
)
def test_movement(skills, rates):
    assert [rate.value for rate in sheet_for(profile({"STR": 500} | skills)).movement.values()] == rates


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Vintage Minigun", ("burst 50", "recoil −3", "crew 2")),
        ("MagPulse Harpoon Gun", ("−1 to hit", "30 PPS", "crew 2")),
        ("Sneak Suit, IR", ("stealth E/I/C 0/6/0",)),
        ("Medical Kit", ()),
    ],
)
def test_an_items_unusual_figures_are_put_in_words(name, said):
    assert ITEMS.find(name).particulars == said
