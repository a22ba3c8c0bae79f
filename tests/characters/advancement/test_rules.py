from datetime import date
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from characters.advancement.rules.aging import birthday
from characters.advancement.rules.awards import portions
from characters.advancement.rules.purchases import purchases
from characters.advancement.rules.training import Course, busy_until, outside_teacher
from characters.identity.rules import age_on
from characters.stats.rules import refs
from tests.characters.support import profile


def course(skill, xp, level=10, training=10, **held):
    pupil = profile({skill: xp, **held})
    return Course(pupil, pupil.skill(refs.skill(skill)), outside_teacher("Sergeant", level, training))


@given(st.integers(-(10**9), 10**9), st.integers(1, 30))
def test_a_split_loses_nothing_and_is_even(amount, people):
    shares = portions(amount, people, split=True)
    assert sum(shares) == amount
    assert max(shares) - min(shares) <= 1


@pytest.mark.parametrize(
    ("name", "xp", "steps"),
    [
        ("Small Arms", 50, [(3, 30)]),
        ("Small Arms", 12, [(0, 8)]),
        ("Small Arms", 570, []),
        ("STR", 450, [(5, 50)]),
        ("STR", 800, []),
        ("Rank", 300, [(4, 100)]),
        ("Fit", 200, []),
        ("Toughness", 100, [(3, 200)]),
        ("Glass Jaw", -300, [(None, 300)]),
        ("Enemy/Pirates", -300, [(-2, 100), (None, 300)]),
        ("Poor Vision", -200, [(None, 200)]),
        ("Reputation", -100, [(None, 100)]),
    ],
)
def test_the_next_step_and_its_cost(name, xp, steps):
    assert [(each.level, each.cost) for each in purchases(profile({name: xp}), 21) if each.ref.name == name] == steps


def test_an_offered_point_always_raises_the_score():
    (step,) = [each for each in purchases(profile({"STR": 450}, age=25, aging=True), 25) if each.ref.key == "STR"]
    assert (step.outcome, step.level, step.cost) == ("5 to 6", 6, 150)


@pytest.mark.parametrize(
    ("skill", "xp", "margin", "gain"),
    [("Small Arms", 30, 3, 6), ("Gunnery/'Mech", 30, 3, 3), ("Martial Arts", 120, 3, 3), ("Small Arms", 30, -2, 0)],
)
def test_a_lesson_gives_the_margin_doubled_for_a_basic_skill(skill, xp, margin, gain):
    assert course(skill, xp).gain(margin).value == gain


@pytest.mark.parametrize(("level", "training", "fits"), [(3, 3, True), (2, 9, False), (9, 2, False)])
def test_a_teacher_needs_the_next_level_in_the_skill_and_in_training(level, training, fits):
    assert course("Small Arms", 50, level, training).within_limit is fits


def test_a_lesson_stops_short_of_what_the_teacher_does_not_know():
    assert course("Small Arms", 29, level=1).gain(15).value == 20


def test_the_check_adds_the_pupils_int_link():
    check = course("Small Arms", 20, training=1, INT=700).check
    assert (check.tn, check.modifier, check.chance) == (9, 2, Fraction(21, 36))


@pytest.mark.parametrize(("today", "until"), [(1, date(3067, 3, 8)), (7, date(3067, 3, 8)), (8, None)])
def test_a_lesson_takes_a_week(today, until):
    assert busy_until([None, date(3067, 3, 1)], date(3067, 3, today), 7) == until


def test_a_leap_day_birthday_falls_on_the_first_of_march():
    born = date(3004, 2, 29)
    assert (birthday(born, 21), birthday(born, 24)) == (date(3025, 3, 1), date(3028, 2, 29))
    assert (age_on(born, date(3025, 2, 27)), age_on(born, birthday(born, 21))) == (20, 21)
