from dataclasses import replace
from datetime import date
from uuid import uuid4

import pytest

from characters.gear.rules.book import ITEMS
from characters.gear.rules.failures import HARMLESS, misfire_of, tagged
from characters.gear.rules.lapses import neglected
from characters.workshop.rules.upkeep import Chore, item_charge, prosthetic_regimen
from combat.fighters.rules.fighter import from_sheet
from combat.fighters.rules.stance import Stance
from core.dice.modifiers import Modifier, total
from core.dice.roller import Roller
from core.rulebook.house import HouseRules
from tests.characters.support import item, profile, sheet_for
from tests.combat.fighters import attack, terms

ON, TODAY = HouseRules({"maintenance": True}), date(3067, 3, 1)
CLAYMORE, RADIO = "Pistol (Sternsnacht Claymore)", "Military Communicator"


def lapsed(name, count, **house):
    return neglected(ITEMS.find(name), count, HouseRules({"maintenance": True, **house}))


def charge(name):
    return item_charge(uuid4(), ITEMS.find(name), ON)


def holding(thing):
    held = replace(item("Knife", equipped=True), item=thing)
    return sheet_for(profile({"Small Arms": 230, "Communications/Conventional": 20}), held)


def test_lapses_do_nothing_while_maintenance_is_off():
    assert lapsed(CLAYMORE, 5, maintenance=False) == ITEMS.find(CLAYMORE)


def test_a_blade_loses_ap_and_then_bd():
    swords = [lapsed("Sword", count) for count in range(5)]
    assert [str(each.weapon.damage) for each in swords] == ["2M/2", "1M/2", "0M/2", "0M/1", "0M/0"]
    assert ["unusable" in each.tags for each in swords] == [False] * 4 + [True]


def test_a_bow_past_its_ap_snaps_its_string():
    assert [lapsed("Longbow", count).tags[-1] for count in (2, 3, 4)] == [
        "2 lapses",
        "string snaps on 3 or less",
        "unusable",
    ]
    assert "string snaps on fumble" in lapsed("Primitive Bow", 2).tags


@pytest.mark.parametrize(
    ("name", "at_two", "at_four", "unusable_at"),
    [("Auto-Pistol", "3 or less", "4 or less", 8), (CLAYMORE, "fumble", "3 or less", 10)],
)
def test_a_gun_jams_more_with_every_second_lapse(name, at_two, at_four, unusable_at):
    assert [lapsed(name, count).tags[-1] for count in (2, 3, 4)] == [f"jams on {n}" for n in (at_two, at_two, at_four)]
    assert charge(name).fails_at == unusable_at


def test_a_neglected_gun_is_less_accurate_and_misses_when_it_jams():
    shot = attack(from_sheet("", holding(lapsed("Auto-Pistol", 2)), Stance()))
    three, four = (shot.check.roll(Roller({"attack": natural}), "attack") for natural in (3, 4))
    assert terms(shot.check)["Poor maintenance"] == -2
    assert three.total >= shot.check.tn
    assert [(each.success, shot.jams(each)) for each in (three, four)] == [(False, True), (True, False)]


def test_an_unusable_weapon_is_objected_to_and_a_harmless_one_gains_nothing_by_its_margin():
    ruined = attack(from_sheet("", holding(lapsed("Auto-Pistol", 8)), Stance()))
    assert "Auto-Pistol is unusable." in [each.text for each in ruined.advice]
    shot = attack(from_sheet("", holding(tagged(ITEMS.find(CLAYMORE), HARMLESS)), Stance()))
    assert shot.blow(shot.check.roll(Roller({"attack": 11}), "attack")).bonus == ()


def test_a_support_weapon_misfires_harder():
    support = next(each for each in ITEMS if each.group == "Machine Guns")
    assert [str(misfire_of(each)) for each in (ITEMS.find(CLAYMORE), support)] == ["1X/1S", "1X/2S"]


def test_electronics_falter_as_the_gm_chose_and_die_at_four():
    sheet = holding(lapsed(RADIO, 2))
    modifiers = sheet.check(sheet.attempt("Communications/Conventional")).modifiers
    assert Modifier(f"{RADIO}, poor maintenance", -2) in modifiers
    notes = [lapsed(RADIO, 2, faltering_electronics=how).tags[-1] for how in ("range", "power", "cuts")]
    assert notes == ["range −20%", "power use +30%", "cuts out every 3D6 − 2D6 minutes or uses"]
    assert charge(RADIO).fails_at == 4


def test_each_thing_has_its_schedule():
    crewed = next(each.name for each in ITEMS if each.weapon and each.weapon.crew > 1)
    days = [tuple(charge(name).regimen.days.values()) for name in ("Sword", "Flak Vest", crewed, RADIO)]
    assert days == [(30, 15, 1), (30, 15, 1), (7, 4, 1), (365, 90, 30)]
    assert charge("Grenade") is charge("Tent") is None


def test_a_prosthetic_is_serviced_as_often_as_its_type():
    peg, advanced = prosthetic_regimen(1), prosthetic_regimen(4)
    assert [365 // each.days["ordinary"] for each in (peg, advanced)] == [1, 4]
    assert [each.skills[Chore.SERVICE][0].subject for each in (peg, advanced)] == ["Mechanical", "Cybernetics"]


def test_neglect_wears_the_best_rating_of_armor_or_all_four():
    vest = replace(charge("Flak Vest"), wear=(0, 0, 0, 0))
    after = [vest.after(Chore.SERVICE, False, TODAY, HouseRules(house)) for house in ({}, {"armor_wear": "all"})]
    assert [each.state for each in after] == ["worn to 1/4/1/3", "worn to 0/4/0/2"]


def test_one_repair_at_minus_one_a_lapse_restores_a_weapon_that_is_still_usable():
    gun = replace(charge("Auto-Pistol"), lapses=7)
    assert (total(gun.terms(Chore.REPAIR, True, ON)), total(gun.terms(Chore.SERVICE, False, ON))) == (-7, -2)
    assert [gun.after(Chore.REPAIR, success, TODAY, ON).lapses for success in (True, False)] == [0, 7]
    assert gun.after(Chore.SERVICE, False, TODAY, ON).obstacle(Chore.REPAIR) == "is beyond repair"


def test_a_gun_takes_the_kit_of_its_kind():
    kits = [[item(name)] for name in ("Slug-Thrower Kit", "Energy Weapon Kit", "Weapon Repair Kit")]
    assert [charge("Auto-Pistol").has_kit(each) for each in kits] == [True, False, True]
    assert [charge("Laser Rifle").has_kit(each) for each in kits] == [False, True, True]


@pytest.mark.parametrize(
    ("began", "due"), [(date(3067, 2, 20), 22), (None, 31), (date(3060, 1, 1), 31), (date(3070, 1, 1), 31)]
)
def test_a_cycle_that_the_calendar_did_not_see_begins_anew(began, due):
    assert replace(charge("Sword"), cycle_from=began).due(TODAY, "ordinary") == date(3067, 3, due)
