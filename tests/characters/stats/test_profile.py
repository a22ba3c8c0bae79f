import pytest

from characters.stats.rules.means import MEANS, monthly_money, vehicle_classes
from core.rulebook.house import HouseRules
from tests.characters.support import profile


def scores(person):
    return [each.score for each in person.attributes.values()]


def test_a_score_is_whole_hundreds_of_xp():
    assert profile({"STR": 599}).score("STR") == 5


@pytest.mark.parametrize(
    ("phenotype", "expected", "maxima", "traits"),
    [
        ("normal-human", [4, 4, 4, 4, 4, 4, 4, 4], [8, 8, 8, 8, 8, 8, 9, 9], set()),
        ("aerospace", [3, 3, 6, 6, 4, 4, 4, 4], [7, 7, 9, 9, 9, 8, 8, 8], {"glass-jaw", "g-tolerance"}),
        ("elemental", [6, 5, 4, 3, 4, 4, 4, 4], [9, 9, 8, 7, 8, 9, 8, 8], {"toughness"}),
        ("mechwarrior", [4, 4, 5, 5, 4, 4, 4, 4], [8, 8, 9, 9, 8, 8, 9, 8], set()),
    ],
)
def test_phenotypes(phenotype, expected, maxima, traits):
    person = profile(phenotype=phenotype)
    assert scores(person) == expected
    assert [each.maximum for each in person.attributes.values()] == maxima
    assert set(person.in_force) == traits


@pytest.mark.parametrize(("xp", "score"), [(0, 9), (100, 9), (200, 10)])
def test_a_phenotypes_bonus_stops_at_the_maximum_that_exceptional_attribute_lifts(xp, score):
    person = profile({"STR": 800, "BOD": 900, "Exceptional Attribute/STR": xp}, phenotype="elemental")
    assert (person.score("STR"), person.score("BOD")) == (score, 9)


@pytest.mark.parametrize(
    ("xp", "in_force"),
    [
        ({"Toughness": 299}, {}),
        ({"Glass Jaw": -299}, {}),
        ({"Wealth": 1500}, {"wealth": 10}),
        ({"Toughness": 300, "Glass Jaw": -300}, {}),
        ({"Good Hearing": 100, "Poor Hearing": -300}, {"poor-hearing": -2}),
        ({"Fit": 200, "Handicap/Asthma": -100}, {}),
        ({"Patient": 100, "Introvert": -100}, {"patient": 1, "introvert": -1}),
    ],
)
def test_a_trait_counts_once_paid_for_and_unless_opposed(xp, in_force):
    assert profile(xp).in_force == in_force


@pytest.mark.parametrize(
    ("age", "expected", "traits"),
    [
        (24, [4, 4, 4, 4, 4, 4, 4, 4], set()),
        (31, [5, 5, 5, 4, 5, 5, 4, 4], set()),
        (41, [5, 5, 5, 3, 5, 5, 4, 4], set()),
        (51, [5, 4, 4, 3, 5, 5, 4, 4], set()),
        (61, [4, 3, 4, 2, 5, 5, 3, 4], {"slow-learner"}),
        (71, [3, 1, 3, 2, 5, 4, 2, 4], {"slow-learner", "glass-jaw"}),
        (81, [1, 0, 2, 1, 4, 4, 1, 4], {"slow-learner", "glass-jaw"}),
        (101, [0, 0, 0, 0, 1, 2, 0, 4], {"slow-learner", "glass-jaw"}),
    ],
)
def test_aging(age, expected, traits):
    person = profile(age=age, aging=True)
    assert (scores(person), set(person.in_force)) == (expected, traits)


def test_aging_starts_switched_off():
    assert scores(profile(age=81)) == [4] * 8


def test_wealth_and_extra_income():
    starting = [MEANS[tp].starting_money // 100 for tp in range(-1, 11)]
    assert starting == [100, 1000, 2500, 5000, 10_000, 25_000, 50_000, 100_000, 250_000, 500_000, 10**6, 2 * 10**6]
    assert [monthly_money(tp) // 100 for tp in (-10, -1, 1, 5, 7, 10)] == [-5000, -250, 250, 1500, 2250, 5000]


@pytest.mark.parametrize(
    ("tp", "classes"),
    [
        (1, ["light combat vehicle"]),
        (2, ["light BattleMech", "light combat vehicle"]),
        (5, ["medium BattleMech", "heavy combat vehicle"]),
        (7, ["heavy BattleMech", "assault combat vehicle"]),
        (8, ["assault BattleMech", "assault combat vehicle"]),
        (11, ["superheavy BattleMech", "superheavy combat vehicle"]),
    ],
)
def test_vehicle_classes(tp, classes):
    assert vehicle_classes(tp, HouseRules()) == classes


@pytest.mark.parametrize(
    ("key", "tp", "machine"),
    [
        ("light_mech", 2, "light BattleMech"),
        ("medium_mech", 4, "medium BattleMech"),
        ("heavy_mech", 6, "heavy BattleMech"),
        ("light_vehicle", 1, "light combat vehicle"),
        ("medium_vehicle", 3, "medium combat vehicle"),
    ],
)
def test_unconfirmed_vehicle_classes_are_house_rules(key, tp, machine):
    assert machine in vehicle_classes(tp, HouseRules())
    assert machine not in vehicle_classes(tp, HouseRules({f"vehicle_tp_{key}": tp + 1}))
