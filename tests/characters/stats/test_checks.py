import pytest

from characters.stats.rules import checks
from core.dice.roller import Pool
from tests.characters.support import check, profile


def figures(made):
    return made.tn, made.modifier


def test_a_trained_skill_adds_its_level_and_links():
    assert figures(check(profile({"RFL": 700, "DEX": 1000, "Gunnery/'Mech": 80}), "Gunnery/'Mech")) == (8, 6)


@pytest.mark.parametrize(("skill", "expected"), [("Small Arms", (12, 3)), ("Gunnery/'Mech", (18, 7))])
def test_an_untrained_skill_adds_scores_less_four(skill, expected):
    assert figures(check(profile({"DEX": 700, "Small Arms": 19}), skill)) == expected


def test_attribute_checks():
    person = profile({"STR": 600})
    assert [figures(check(person, "", *keys)) for keys in (["STR"], ["strength", "BOD"])] == [(12, 6), (18, 10)]


@pytest.mark.parametrize(("xp", "tiered", "expected"), [(80, True, (7, 3)), (120, True, (8, 5)), (120, False, (7, 4))])
def test_a_tiered_skill_gains_a_link_and_a_tn_at_level_four(xp, tiered, expected):
    assert figures(check(profile({"DEX": 700, "Martial Arts": xp}, tiered_skills=tiered), "Martial Arts")) == expected


@pytest.mark.parametrize(
    ("skill", "house", "tn"),
    [("Gunnery/'Mech", {}, 7), ("Gunnery/'Mech", {"field_aptitude": 2}, 6), ("Stealth", {}, 8)],
)
def test_field_aptitude_lowers_the_tn_of_the_phenotypes_field(skill, house, tn):
    assert check(profile({skill: 20}, phenotype="mechwarrior", **house), skill).tn == tn


@pytest.mark.parametrize(("skill", "price"), [("Small Arms", 300), ("Martial Arts", 500), ("Piloting/'Mech", 500)])
def test_natural_aptitude_keeps_the_best_two_of_three_once_paid_for(skill, price):
    name = f"Natural Aptitude/{skill}"
    assert check(profile({name: price}), skill).pool is Pool.BEST_OF_THREE
    assert check(profile({name: price - 100}), skill).pool is Pool.TWO
    assert check(profile({name: price}), "Running").pool is Pool.TWO


@pytest.mark.parametrize(
    ("trait", "tp", "skill", "when", "change"),
    [
        ("Animal Empathy", 1, "Animal Handling/Riding", None, 2),
        ("Animal Empathy", 1, "MedTech/Veterinary", None, 2),
        ("Animal Antipathy", -1, "Animal Handling/Riding", None, -2),
        ("Attractive", 2, "Negotiation", None, 1),
        ("Attractive", 2, "Negotiation", "They are attracted", 2),
        ("Unattractive", -1, "Leadership", None, -2),
        ("Gregarious", 1, "Negotiation", None, 1),
        ("Introvert", -1, "Negotiation", None, -1),
        ("Patient", 1, "Computers", None, 1),
        ("Impatient", -1, "Computers", None, -1),
        ("Good Hearing", 1, "Perception", "By ear", 1),
        ("Good Hearing", 1, "Perception", "By eye", 0),
        ("Good Vision", 1, "Perception", "By eye", 1),
        ("Poor Hearing", -3, "Perception", "By ear", -3),
        ("Poor Vision", -3, "Perception", "By eye", -2),
        ("Sixth Sense", 4, "Perception", "Against surprise", 3),
        ("Tech Empathy", 3, "Computers", "With technology", 1),
        ("Gremlins", -3, "Computers", "With technology", -1),
        ("TDS", -1, "Computers", "After a jump", -1),
    ],
)
def test_a_trait_changes_the_checks_that_it_bears_on(trait, tp, skill, when, change):
    person = profile({trait: tp * 100, skill: 20, "Running": 20})
    assert check(person, skill, circumstances=[when]).modifier == change
    assert check(person, "Running").modifier == 0


@pytest.mark.parametrize(
    ("trait", "xp", "key", "when", "modifier"),
    [
        ("Fit", 200, "STR", None, 5),
        ("Fit", 200, "DEX", None, 4),
        ("Poison Resistance", 200, "BOD", "Against a toxin", 6),
        ("Unattractive", -100, "CHA", None, 2),
    ],
)
def test_a_trait_changes_attribute_checks(trait, xp, key, when, modifier):
    assert check(profile({trait: xp}), "", key, circumstances=[when]).modifier == modifier


def test_gremlins_fumble_on_three():
    assert check(profile({"Gremlins": -300}), "Computers", circumstances=["With technology"]).fumbles_on == 3


def test_the_illiterate_are_untrained_where_reading_is_needed():
    person = profile({"Illiterate": -100, "Computers": 55})
    assert figures(check(person, "Computers")) == (8, 2)
    assert figures(check(person, "Computers", circumstances=["Needs reading"])) == (12, 0)


@pytest.mark.parametrize(
    ("xp", "formula"),
    [
        ({"Combat Sense": 400}, "3D6↑+0"),
        ({"Combat Paralysis": -400}, "3D6↓+0"),
        ({"Combat Sense": 400, "Combat Paralysis": -400}, "2D6+0"),
        ({"Poor Hearing": -200, "Poor Vision": -300}, "2D6−3"),
    ],
)
def test_initiative(xp, formula):
    assert checks.initiative(profile(xp)).formula == formula
