import pytest

from characters.health.rules import wounds
from core.dice.roller import Roller
from tests.characters.support import profile, sheet_for


def health(xp=None, house=None, **condition):
    return sheet_for(profile({"BOD": 500} | (xp or {}), **house or {}), **condition).health


def hit(body, amount, **options):
    return wounds.suffer(body, amount, Roller({"consciousness": 11, "bleeding": 11}), **options)


@pytest.mark.parametrize(
    ("xp", "house", "modifiers"),
    [
        ({}, {}, [0, -1, -2, -2, -3, -4, -4]),
        ({}, {"injury_rounds_up": False}, [0, 0, -1, -2, -2, -4, -4]),
        ({"Pain Resistance": 300}, {}, [0, 0, -1, -1, -2, -3, -3]),
    ],
)
def test_injury_modifier(xp, house, modifiers):
    assert [health(xp, house, damage=damage).injury_modifier for damage in (0, 1, 3, 5, 6, 10, 30)] == modifiers


def test_fatigue_counts_beyond_willpower():
    assert [health(fatigue=fatigue).fatigue_modifier for fatigue in (0, 4, 5, 8)] == [0, 0, -1, -4]


@pytest.mark.parametrize(
    ("xp", "damage", "fatigue"), [({}, 5, 3), ({"Toughness": 300}, 4, 2), ({"Glass Jaw": -300}, 8, 6)]
)
def test_toughness_and_glass_jaw_scale_harm(xp, damage, fatigue):
    assert (hit(health(xp), 5).damage, hit(health(xp), 3, subduing=True).fatigue) == (damage, fatigue)


def test_pain_resistance_prevents_stun_below_body():
    assert [hit(health({"Pain Resistance": 300}), amount).after.condition.stunned for amount in (4, 5)] == [False, True]


def test_fatigue_past_its_capacity_knocks_out_and_wounds():
    after = hit(health(fatigue=7), 3, subduing=True).after.condition
    assert (after.fatigue, after.damage, after.unconscious) == (8, 2, True)


@pytest.mark.parametrize(("rule", "first"), [("every_hit", 1), ("half", 5), ("three_quarters", 8)])
def test_the_house_says_when_consciousness_is_checked(rule, first):
    body = health(house={"consciousness_check": rule})
    assert min(n for n in range(1, 10) if any(r.roll.name == "consciousness" for r in hit(body, n).checks)) == first


@pytest.mark.parametrize(
    ("rule", "dead"), [("gm_decides", [False, False]), ("at_capacity", [True, True]), ("above_capacity", [False, True])]
)
def test_the_house_says_when_the_dying_die(rule, dead):
    assert [hit(health(house={"death": rule}), amount).after.condition.dead for amount in (10, 11)] == dead


def test_the_fit_recover_two_more_fatigue():
    assert [wounds.rest(health(xp, fatigue=8)).condition.fatigue for xp in ({}, {"Fit": 200})] == [3, 1]
