from decimal import Decimal
from io import BytesIO

import pytest
from rest_framework.exceptions import ValidationError

from core.dice.roller import Roller
from core.errors import Invalid
from core.files.uploads import Upload
from core.web.errors import problems_in
from creatures.blocks.rules import figures
from creatures.blocks.rules.block import Form, Speeds
from creatures.blocks.rules.book import SIZES, SKILLS
from creatures.designer import files
from creatures.designer.inputs import SpeciesEditInput
from creatures.designer.rules import rolling
from creatures.designer.rules.consequences import revised
from creatures.designer.rules.design import as_printed, blank
from creatures.designer.rules.guidelines import objections
from creatures.designer.rules.workings import workings
from creatures.species.rules import COMPENDIUM


def designed(start=None, **edits):
    """From a Medium animal with STR 7, BOD 7, RFL 5, DEX 2, INT 2, WIL 4 and EDG 1."""
    return revised(start or blank(), SpeciesEditInput.read(edits))[0]


def plant(**edits):
    return designed(designed(blank(form=Form.PLANT), form="plant"), **edits)


def broken(design):
    return [advice.rule for advice in objections(design.block)]


def levels(design):
    return {trait.key: trait.level for trait in design.block.traits}


@pytest.mark.parametrize(
    ("size", "strength", "weapon", "attack"),
    [
        ("Medium", 20, "Horns", "2M/6"),
        ("Tiny", 20, "Horns", "2M/6"),
        ("Large", 20, "Horns", "3M/7"),
        ("Very Large", 21, "Tusks", "4M/9"),
        ("Monstrous (+9)", 0, None, "6M/6D"),
        ("Small", 5, None, "0M/2D"),
    ],
)
def test_the_attack_comes_from_strength_weapon_and_size_classes(size, strength, weapon, attack):
    assert str(designed(size=size, attributes={"STR": strength}, adaptation=weapon).block.attack) == attack


@pytest.mark.parametrize(
    ("size", "body", "kg"), [("Small", 4, "20"), ("Monstrous (+9)", 1000, "1000000"), ("Tiny", 0, "0.001")]
)
def test_mass_is_body_times_the_factor_of_the_size(size, body, kg):
    assert designed(size=size, attributes={"BOD": body}).block.mass_kg == Decimal(kg)


def test_a_spray_reaches_further_with_the_size_modifier():
    assert figures.spray_ranges(SIZES["tiny"]) == figures.spray_ranges(SIZES["large"]) == (1, 2, 3, 4)
    assert figures.spray_ranges(SIZES["monstrous-9"]) == (9, 18, 27, 36)


def test_speeds_depend_on_how_it_moves():
    assert designed(skills={"Running": 3}).block.speeds == Speeds(12, 25, 50)
    assert designed(anatomy={"plan": "fish"}, skills={"Swimming": 4}).block.speeds == Speeds(cruise=12, flank=26)
    assert designed(locomotion="amphibious").block.speeds == Speeds(12, 22, 44, cruise=12)
    assert designed(traits={"Flight": 2}).block.speeds == Speeds(12, fly=420)
    too_heavy = designed(traits={"Flight": 2}, attributes={"RFL": 1})
    assert (too_heavy.block.speeds, broken(too_heavy)) == (Speeds(8), ["Flight formula"])


def test_armor_and_camouflage_follow_their_traits():
    block = designed(traits={"Armor": 3, "Camouflage": 2}).block
    assert (block.bar, block.camouflage) == ((3, 2, 1, 2), (0, 0, 5))


def test_a_figure_set_by_hand_holds_until_it_is_released():
    held = designed(designed(attack="1m/1d", speeds={"run": 30}), attributes={"STR": 12})
    assert (str(held.block.attack), held.block.speeds) == ("1M/1D", Speeds(17, 30, 60))
    attack = workings(held)[0]
    assert (attack.by_hand, attack.by_the_book, attack.terms[1].value) == (True, "0M/3D", 3)
    released = designed(held, attack=None, speeds={"run": None, "sprint": 0})
    assert (str(released.block.attack), released.block.speeds) == ("0M/3D", Speeds(17, 27))


def test_every_printed_creature_is_copied_exported_and_imported_unchanged():
    copies = [files.Filed(as_printed(each.block).settled(), "Notes") for each in COMPENDIUM]
    assert [each.design.block for each in copies] == [each.block for each in COMPENDIUM]
    assert files.read(Upload("all.json", BytesIO(files.written(copies)))) == copies
    assert all(figures.adaptation_of(each.block) for each in COMPENDIUM if each.block.has("offensive-adaptation"))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Blood Limpet", []),
        ("Mkuranga Titanodon", []),
        ("Black Reaper", ["Mass cap"]),
        ("Denkaika", ["BOD band"]),
        ("Ki-rian", ["Armor cap"]),
        ("Surat", ["Flight formula"]),
        ("Jade Falcon", ["BOD band", "Mass cap", "Flight formula"]),
        ("Kladnistan Gryphid", ["Mass cap", "Armor cap", "Flight formula"]),
    ],
)
def test_the_guidelines_flag_printed_creatures(name, expected):
    flagged = broken(as_printed(COMPENDIUM.find(name).block))
    assert [rule for rule in flagged if rule in ("BOD band", "Mass cap", "Armor cap", "Flight formula")] == expected


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        ({"attributes": {"STR": 14, "RFL": 20, "INT": 10, "EDG": 4}, "length_cm": 200}, []),
        ({"attributes": {"STR": 15, "RFL": 21, "EDG": 5}}, ["Strength", "Attribute limits", "Attribute limits"]),
        ({"height_cm": 81}, ["Dimensions"]),
        ({"attack": "0M/3D"}, ["Damage cap"]),
        ({"attack": {"ap": 0, "bd": 1, "subduing": True}}, []),
        ({"traits": {"Camouflage": 3}, "camouflage": "3/0/4"}, []),
        ({"traits": {"Camouflage": 3}, "camouflage": [0, 6, 0]}, ["Camouflage"]),
        ({"traits": ["Tool User", "Lost Limb"]}, ["Tool User", "Lost Limb"]),
        ({"traits": ["Poisonous", "Pack Hunter"]}, ["Poisonous", "Pack Hunter"]),
        ({"skills": {"Art/Painting": 1}}, ["Animal Cognition"]),
        ({"traits": ["Animal Cognition"], "skills": {"Melee Weapons": 2, "Stealth": 9}}, []),
        ({"traits": ["Animal Cognition"], "skills": {"Melee Weapons": 3}}, ["Animal Cognition"]),
        (
            {"traits": ["Animal Cognition"], "attributes": {"INT": 6}, "skills": {"Melee Weapons": 4}},
            ["Animal Cognition"],
        ),
        ({"traits": ["Animal Cognition"], "skills": {"Surgery": 0}}, ["Animal Cognition"]),
    ],
)
def test_odd_values_are_warnings_that_name_their_rule(edits, expected):
    assert broken(designed(**edits)) == expected


@pytest.mark.parametrize(
    ("edits", "field"),
    [
        ({"attributes": {"CHA": 3}}, "attributes.CHA"),
        ({"attributes": {"BOD": -1}}, "attributes.BOD"),
        ({"traits": {"Armor": 9}}, "traits.Armor"),
        ({"traits": {"Wealth": 1}}, "traits.Wealth"),
        ({"skills": {"AniMelee": 11}}, "skills.AniMelee"),
        ({"skills": {"Tracking/Wilds": 1}}, "skills.Tracking/Wilds"),
        ({"attack": "2M"}, "attack"),
        ({"mass_kg": 0}, "mass_kg"),
        ({"bar": "1/2/3"}, "bar"),
        ({"pack": "12-4"}, "pack"),
    ],
)
def test_impossible_values_are_field_errors(edits, field):
    with pytest.raises(ValidationError) as refusal:
        designed(**edits)
    assert [problem.field for problem in problems_in(refusal.value.detail)] == [field]


def test_opposed_traits_cancel_level_for_level():
    edits = {
        "traits": {"Aggressive": 1, "Skittish": 1, "Good Vision": 3, "Poor Vision": -1, "Toughness": 3, "Glass Jaw": -3}
    }
    design, said = revised(blank(), SpeciesEditInput.read(edits))
    assert levels(design) == {"good-vision": 2}
    assert said[0].text == "Aggressive and Skittish cancel each other."


def test_animal_language_comes_with_cognition_and_can_be_removed():
    thinker = designed(traits=["Animal Cognition"], skills={"Tracking": -2})
    assert thinker.block.skills == {"animal-language": 0}
    assert designed(designed(thinker, skills={"Animal Language": None}), traits=["Animal Cognition"]).block.skills == {}


def test_a_poison_and_its_trait_come_and_go_together():
    venomous = designed(poison={"damage": "1S/4C", "turns": 3}, pack=[4, 12])
    assert levels(venomous) == {"pack-hunter": 1, "poisonous": 1}
    harmless = designed(venomous, traits={"Poisonous": 0}, pack=None)
    assert (levels(harmless), harmless.block.poison) == ({}, None)


def test_plants_are_judged_by_whether_they_walk_or_hunt():
    assert (plant().block.speeds, broken(plant())) == (Speeds(), [])
    assert broken(plant(attributes={"WIL": 1}, traits=["Aggressive"], skills={"Perception": 0})) == [
        "Plant attributes",
        "Plant traits",
        "Plant skills",
    ]
    walker = plant(locomotion="land", skills={"Perception": 1})
    assert (list(walker.block.attributes.values()), walker.block.special.name) == ([7, 7, 1, 1, 1, 0, 0], "Trample")
    assert (broken(walker), broken(designed(walker, skills={"AniMelee": 1}))) == ([], ["Plant skills"])
    hunter = plant(special={"manner": "trap"}, attributes={"RFL": 6}, skills={"AniMelee": 1})
    assert (broken(hunter), broken(designed(hunter, skills={"AniMelee": 2}))) == ([], ["Plant skills"])


def test_only_a_swarm_has_a_count():
    swarm = designed(form="swarm", swarm_count=300)
    assert (swarm.block.swarm_count, swarm.block.anatomy.plan, swarm.block.anatomy.legs) == (300, "insect", 6)
    assert designed(swarm, form="animal").block.swarm_count == 0
    with pytest.raises(Invalid, match="needs a count"):
        designed(swarm, swarm_count=0)


@pytest.mark.parametrize(
    ("size", "scores"),
    [("tiny", [1, 0]), ("very-small", [3, 0]), ("medium", [11, 3]), ("large", [50, 12]), ("monstrous-9", [235, 185])],
)
def test_the_random_table_is_read_by_size(size, scores):
    roller = Roller({"STR": 12, "BOD": [1, 1], "RFL": 7, "Stealth": 5})
    assert [each.result for each in rolling.attributes(roller, SIZES[size], Form.ANIMAL)][:3] == [*scores, 5]
    assert rolling.skills(roller, SIZES[size], [SKILLS["stealth"]])[0].result == 3
