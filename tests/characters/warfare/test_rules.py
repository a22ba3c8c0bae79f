import csv
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest

from characters.gear.rules.book import ITEMS, Damage
from characters.gear.rules.built_in import BUILT_IN_WEAPONS
from characters.warfare.rules import armor
from characters.warfare.rules.conversions import can_convert, convert
from core.rulebook.house import HouseRules
from tests.characters.implants.support import cyborg
from tests.characters.support import item, profile, sheet_for

with (Path(__file__).parent / "infantry_table.csv").open(encoding="utf-8") as file:
    TABLE = list(csv.DictReader(file))


def listed(name):
    return ITEMS.get(name) or BUILT_IN_WEAPONS.find(name)


def weapon(name, house=None, **figures):
    found = listed(name)
    return convert(replace(found, weapon=replace(found.weapon, **figures)), HouseRules(house or {})).weapon


def plate(name="Flak Vest", house=None, **figures):
    found = ITEMS.find(name)
    return convert(replace(found, armor=replace(found.armor, **figures)), HouseRules(house or {})).armor


def working(name):
    return {line.name: line for line in convert(listed(name), HouseRules()).working}


def test_the_vintage_assault_rifle_is_worked_as_in_the_book():
    rifle = weapon("Vintage Assault Rifle")
    factors = rifle.usual.factors
    assert (factors.penetration, factors.damage, factors.reload) == (Fraction(1, 2), Fraction(33, 2), 1)
    assert (factors.value, rifle.brackets, rifle.crew_code, rifle.code) == (Decimal("0.17"), (1, 2, 3), "1", "(B)")
    assert working("Vintage Assault Rifle")["Damage factor"].note == "BD 3 × (3.5 + 2 for Burst 10)"


@pytest.mark.parametrize("row", TABLE, ids=lambda row: row["name"])
def test_the_printed_table(row):
    usual, written = weapon(row["name"]), weapon(row["name"], {"infantry_formula": "written"})
    assert (usual.role, usual.kind, usual.usual.code) == (row["class"], row["type"], row["features"])
    assert (usual.base_range, usual.crew_code) == (int(row["range"]), row["crew"])
    assert str(usual.usual.damage) == str(written.usual.damage) == row["printed"]
    assert (str(usual.usual.factors.value), str(written.usual.factors.value)) == (row["burst_zero"], row["as_written"])


@pytest.mark.parametrize(("formula", "reproduced"), [("table", 23), ("written", 10)])
def test_how_much_of_the_table_each_formula_reproduces(formula, reproduced):
    loads = [weapon(row["name"], {"infantry_formula": formula}).usual for row in TABLE]
    assert (len(loads), sum(load.factors.value == load.printed for load in loads)) == (28, reproduced)


def test_a_printed_value_lasts_until_the_damage_is_changed():
    pistol = "Vintage Pistol (Automatic)"
    assert weapon(pistol, ranges=(Decimal(15),)).usual.damage == Decimal("0.11")
    assert weapon(pistol, damage=Damage.printed("2B/4")).usual.damage == Decimal("0.13")
    assert "The formula gives 0.09" in working(pistol)["Damage"].note


def test_half_a_hex_rounds_up():
    assert [weapon("Auto-Pistol", ranges=(Decimal(m),)).base_range for m in (14, 15, 44, 45)] == [0, 1, 1, 2]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("machine-gun-support", "(B)B"),
        ("smg-rugan", "(B)"),
        ("flamer-man-pack", "(E)F"),
        ("flare-pistol", "(B)"),
        ("needler-rifle", "(B)N"),
        ("shredder-heavy-needler-rifle", "(B)"),
        ("tranq-gun", "(B)N"),
        ("mk-1-light-aa-weapon", "(M)A"),
        ("gyrojet-rifle", "(B)"),
    ],
)
def test_codes(name, code):
    assert weapon(name).code == code


def test_a_weak_incendiary_gains_the_ap_without_the_code():
    assert weapon("flare-pistol").usual.factors.penetration == 1


def test_gauss_counts_its_slugs_and_a_laser_never_runs_out():
    assert weapon("gauss-pistol").usual.factors.reload == Fraction(4, 10)
    assert weapon("laser-pistol").usual.factors.reload == 1
    assert weapon("srm-launcher-standard").usual.factors.reload == Fraction(2, 3)


def test_a_crew_and_a_heavy_burst_cancel_out_at_range_0():
    names = ("auto-pistol", "vintage-machine-gun", "machine-gun-support")
    assert [weapon(name).own_hex_to_hit for name in names] == [0, 1, 0]


def test_ordnance_has_an_average_value_and_one_for_inferno():
    usual, inferno = weapon("grenade-launcher-heavy").loads
    assert (usual.factors.ap, usual.factors.bd, usual.damage) == (6, Fraction(32, 3), Decimal("1.76"))
    assert (inferno.factors.penetration, inferno.damage, inferno.code) == (Fraction(5, 4), Decimal("0.69"), "F")
    assert len(weapon("grenade-launcher-compact").loads) == 1
    assert weapon("grenade-launcher-heavy", {"ordnance_bd": {"Inferno Class C": 8}}).loads[1].factors.bd == 8


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("Vintage Bulletproof Vest", "1"),
        ("Vintage Bomb Suit", "1E"),
        ("SLDF Infantry Fatigues", "1"),
        ("Ballistic Plate Suit", "2E"),
        ("Heat Suit", "0.5"),
        ("Advanced Combat Helmet", "0.5"),
    ],
)
def test_divisors(name, code):
    assert plate(name).code == code


@pytest.mark.parametrize(
    ("implant", "code", "camo"),
    [
        ("Dermal Camouflage", "1", (3, 2, 1, 0, 0)),
        ("Myomer Armor Implant", "2", (0, 0, 0, 0, 0)),
        ("Triple-Strength Myomer", "0.5", (0, 0, 0, 0, 0)),
    ],
)
def test_the_printed_divisors_of_dermal_implants(implant, code, camo):
    skin = armor.worn(sheet_for(cyborg(implant)))
    assert (skin.code, skin.camo_to_hit) == (code, camo)


def test_a_divisor_rounds_halves_up():
    assert [plate(bar=(total, 0, 0, 0)).code for total in (4, 5, 14, 15, 25)] == ["0.5", "1", "1", "2", "3"]


def test_stealth_turns_into_to_hit_modifiers():
    assert plate(stealth=(0, 6, 0)).ir_to_hit == (1, 1, 2, 3)
    assert plate(stealth=(0, 0, 6)).camo_to_hit == (3, 2, 1, 0, 0)
    assert plate(stealth=(0, 2, 0)).ir_to_hit == (0, 0, 0, 1)
    assert plate(house={"infantry_stealth": "none"}, stealth=(0, 2, 0)).ir_to_hit == (0, 0, 0, 0)


def test_a_space_suit_works_in_a_vacuum():
    assert "Sealed" in working("Space Suit")
    assert "Sealed" not in working("Flak Suit")


def test_what_is_worn_counts_its_best_layer_against_each_kind_of_damage():
    pieces = [item(name, equipped=True) for name in ("Flak Vest", "Ablative Vest", "Heavy Shield")]
    worn = armor.worn(sheet_for(profile(), *pieces, item("Ballistic Plate Vest")))
    assert (worn.bar, worn.code) == ((3, 5, 6, 3), "2E")
    assert armor.worn(sheet_for(profile(), item("Flak Vest", equipped=True, wear=(1, 5, 0, 0)))).code == "0.5"


def test_everything_in_the_catalogue_converts_with_its_working():
    assert all(convert(each, HouseRules()).working for each in (*ITEMS, *BUILT_IN_WEAPONS) if can_convert(each))
