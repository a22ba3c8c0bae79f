from dataclasses import replace
from decimal import Decimal

import pytest

from characters.gear.rules import kit, munitions, ordnance, power
from characters.gear.rules.book import ITEMS, Damage
from characters.gear.rules.kit import Reserve
from characters.gear.rules.ordnance import Filling
from characters.gear.rules.specials import Specials, specials_of
from core.rulebook.house import HouseRules
from tests.characters.support import item, profile

HOUSE = HouseRules()


def loaded(name, key, house=HOUSE):
    return munitions.loaded_with(ITEMS.find(name), key, house)


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("Auto-Pistol", "standard myomer-catalytic rubber training-ballistic"),
        ("Vintage Minigun", "standard myomer-catalytic rubber training-ballistic"),
        ("Longbow", "standard rubber training-ballistic"),
        ("Gauss Pistol", "standard training-ballistic"),
        ("Gyrojet Rifle", "standard training-gyrojet"),
        ("Support Needler, Firedrake", "standard"),
        ("Grenade, Micro", "standard high-explosive flash-bang training"),
        ("Grenade", "standard anti-vehicle high-explosive inferno flash-bang training"),
        ("Mortar, Heavy", "standard anti-vehicle high-explosive inferno training"),
        ("Laser Rifle", ""),
        ("Sword", ""),
        ("Flak Vest", ""),
    ],
)
def test_each_weapon_takes_only_what_fits_it(name, keys):
    assert list(munitions.choices_for(ITEMS.find(name), HOUSE)) == keys.split()


def test_a_tag_lets_any_weapon_take_a_sort_of_ammunition():
    shotgun = replace(ITEMS.find("Pump Shotgun"), tags=("Slug-thrower",))
    assert "rubber" in munitions.choices_for(shotgun, HOUSE)


@pytest.mark.parametrize(
    ("name", "key", "damage", "ranges", "attack", "reload"),
    [
        ("Auto-Pistol", "myomer-catalytic", "4B/2", (5, 20, 45, 105), 0, 2000),
        ("Auto-Pistol", "rubber", "1B/1", (3, 10, 23, 53), 0, 50),
        ("Short Bow", "rubber", "1B/0", (4, 10, 25, 50), 0, 25),
        ("Rifle (Automatic)", "training-ballistic", "0B/1BDS", (30, 75, 170, 415), -1, 20),
        ("Gyrojet Rifle", "training-gyrojet", "0B/2DS", (35, 90, 275, 500), -2, 2000),
        ("Grenade Launcher", "flash-bang", "3S/7AD", (20, 55, 130, 200), 0, 20_000),
        ("Auto-Pistol", "inferno", "3B/4", (5, 20, 45, 105), 0, 200),
    ],
)
def test_a_munition_changes_the_weapon(name, key, damage, ranges, attack, reload):
    made = loaded(name, key)
    weapon = made.weapon
    assert (str(weapon.damage), weapon.ranges, weapon.attack_modifier) == (damage, ranges, attack)
    assert kit.reload_price(made, HOUSE) == reload


def test_a_round_costs_its_share_of_a_reload_and_is_never_free():
    assert munitions.price_of(ITEMS.find("Auto-Pistol"), 3, HOUSE) == 60
    assert munitions.price_of(loaded("Rifle (Automatic)", "training-ballistic"), 1, HOUSE) == 1


@pytest.mark.parametrize(("name", "cost"), [("Grenade", 5000), ("VLAW", 10_500)])
def test_a_weapon_that_is_used_once_is_named_and_priced_by_its_filling(name, cost):
    made = loaded(name, "flash-bang")
    assert (made.name, made.cost) == (f"{name} (Flash-Bang)", cost)


def test_every_launcher_is_listed_with_the_anti_personnel_round_of_its_class():
    launchers = [each for each in ITEMS if ordnance.class_of(each)]
    usual = [ordnance.rounds_for(each, HOUSE)[Filling.ANTI_PERSONNEL].damage for each in launchers]
    assert usual
    assert usual == [each.weapon.damage for each in launchers]


def test_a_table_corrects_ordnance_from_its_own_rulebook():
    house = HouseRules({"ordnance_bd": {"Inferno Class C": 6}, "ordnance_prices": {"Inferno Class C": 16}})
    made = loaded("Grenade", "inferno", house)
    assert (str(made.weapon.damage), made.cost) == ("3E/6AC", 1600)


def test_an_unknown_class_of_ordnance_takes_only_standard_rounds():
    odd = replace(ITEMS.find("Grenade Launcher"), tags=("ordnance class Z",))
    assert list(munitions.choices_for(odd, HOUSE)) == ["standard"]


def test_rounds_in_reserve_weigh_as_reloads():
    held = item("Auto-Pistol", spare=10, reserves=(Reserve("rubber", "Rubber Bullets", 11),))
    assert held.mass == Decimal("0.92")


def test_tags_are_read_as_people_type_them_and_others_are_left_alone():
    typed = ("bd −2 per Range Band", "Recharges for 3 turns", "2m/1d when off", "3 ppm", "rear BAR 1/2", "shiny")
    expected = Specials(fall_off=2, recharge_turns=3, when_off=Damage.printed("2M/1D"), per_minute=3)
    assert specials_of(typed) == expected


@pytest.mark.parametrize(
    ("name", "pack"), [("Laser Rifle", "Power Pack"), ("MagPulse Harpoon Gun", "Military Power Pack")]
)
def test_a_weapon_comes_with_a_pack_that_can_fire_it(name, pack):
    assert power.pack_in(ITEMS.find(name), HOUSE).name == pack


def test_a_bigger_pack_gives_more_shots_and_weighs_more():
    rifle = power.with_pack(ITEMS.find("Laser Rifle"), ITEMS.find("Military Power Pack"), HOUSE)
    assert (kit.capacity_of(rifle, HOUSE), rifle.mass, kit.reload_price(rifle, HOUSE)) == (40, Decimal("8.75"), 4000)


@pytest.mark.parametrize("name", ["ER Laser Pistol", "Shock Staff", "Gauss Pistol", "SLDF Infantry Helmet"])
def test_every_charge_is_read_back_as_it_was_stored(name):
    thing = ITEMS.find(name)
    read = [power.power_of(thing, HOUSE, **power.as_stored(thing, points, 20)).left for points in range(21)]
    assert read == list(range(21))


@pytest.mark.parametrize(("slugs", "points", "shots"), [(10, 20, 2), (1, 20, 1), (10, 9, 0), (0, 20, 0)])
def test_a_gauss_weapon_needs_both_slugs_and_power(slugs, points, shots):
    gun = ITEMS.find("Gungnir Heavy Support Gauss Rifle")
    assert item(gun.name, loaded=slugs, power=power.power_of(gun, HOUSE, charge=points)).shots_left == shots


@pytest.mark.parametrize(
    ("tags", "used", "points"),
    [
        (("4 PPH",), {"minutes": 90}, 6),
        (("4 PPH",), {"minutes": 1}, 1),
        (("2 PPM",), {"minutes": 7}, 14),
        (("3 PPU",), {"uses": 2}, 6),
        ((power.POWERED,), {"minutes": 45}, 3),
        (("4 PPH", "power use +30%"), {"minutes": 60}, 5),
    ],
)
def test_power_drains_by_use_minute_or_hour(tags, used, points):
    assert power.power_of(replace(ITEMS.find("Compad"), tags=tags), HOUSE).drain(**used) == points


def test_without_power_a_helmet_only_protects():
    helmet = power.unpowered(ITEMS.find("SLDF Infantry Helmet"))
    special = specials_of(helmet.tags)
    assert (helmet.armor.bar, helmet.armor.perception, helmet.effects) == ((4, 5, 5, 3), 0, ())
    assert (special.night_vision, special.flash_av) == (False, 7)


@pytest.mark.parametrize(("equipped", "strength"), [(True, 5), (False, 4)])
def test_the_cargo_jacket_adds_strength_for_carrying(equipped, strength):
    load = kit.load_of([item("SLDF Cargo Jacket", equipped=equipped)], profile().score("STR"), HOUSE)
    assert load.thresholds == kit.LOADS[strength]


@pytest.mark.parametrize(("name", "price"), [("SLDF Infantry Fatigues", 2000), ("SLDF Infantry Helmet", 15_000)])
def test_armor_with_no_patch_price_takes_the_house_value(name, price):
    assert kit.patch_price(ITEMS.find(name), HOUSE) == price
