import pytest
from hypothesis import given
from hypothesis import strategies as st

from characters.stats.rules import costs, refs
from tests.characters.support import profile

PRICES = {
    "Rank": [20, 30, 50, 80, 120, 170, 230, 300, 380, 470, 570],
    "Fast Learner": [16, 24, 40, 64, 96, 136, 184, 240, 304, 376, 456],
    "Slow Learner": [24, 36, 60, 96, 144, 204, 276, 360, 456, 564, 684],
}
PERCENTS = st.integers(40, 170)


def price(name, traits, **house):
    return profile(traits, **house).skill(refs.skill(name)).price.value


def test_link_modifiers():
    links = [costs.link_modifier(score) for score in (*range(13), 15, 30)]
    assert links == [-4, -2, -1, -1, 0, 0, 0, 1, 1, 1, 2, 3, 4, 5, 5]


@pytest.mark.parametrize(("trait", "xp"), [("Rank", 100), ("Fast Learner", 300), ("Slow Learner", -300)])
def test_a_skill_reaches_each_level_at_its_price_and_no_sooner(trait, xp):
    def level(held):
        return profile({trait: xp, "Running": held}).skills[0].level

    assert [level(held) for held in PRICES[trait]] == list(range(11))
    assert [level(held - 1) for held in PRICES[trait]] == [None, *range(10)]


@pytest.mark.parametrize(
    ("traits", "skill", "percent"),
    [
        ({"Tech Empathy": 300}, "Technician/Weapons", 90),
        ({"Tech Empathy": 300}, "Computers", 100),
        ({"Gremlins": -300}, "Technician/Weapons", 110),
        ({"Tech Empathy": 300, "Fast Learner": 300}, "Technician/Jets", 70),
        ({"Illiterate": -100}, "Perception", 110),
        ({"Illiterate": -100}, "Gunnery/'Mech", 110),
        ({"Illiterate": -100}, "Running", 100),
        ({"Illiterate": -100, "Language/French": 119}, "Perception", 110),
        ({"Illiterate": -100, "Language/French": 120}, "Perception", 100),
        ({"Fast Learner": 299}, "Running", 100),
        ({"Fast Learner": 300, "Slow Learner": -300}, "Running", 100),
    ],
)
def test_traits_set_the_price_of_skills(traits, skill, percent):
    assert price(skill, traits) == percent


def test_the_learner_percent_is_a_house_rule():
    assert price("Running", {"Fast Learner": 300}, learner_percent=10) == 90


@given(st.integers(20, 700), PERCENTS, PERCENTS)
def test_repricing_keeps_a_trained_level(xp, old, new):
    xp += costs.skill_xp(0, old)
    assert costs.skill_level(costs.repriced(xp, old, new), new) == costs.skill_level(xp, old)


def test_the_top_level_has_no_next():
    assert [each.next_level_xp for each in profile({"Acting": 35, "Running": 570}).skills] == [15, None]
