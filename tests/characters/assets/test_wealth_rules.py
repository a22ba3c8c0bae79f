from datetime import date
from fractions import Fraction

import pytest

from characters.assets.rules import equipped, wealth
from characters.assets.rules.wealth import Category, Expense
from characters.gear.rules.ratings import allowance
from core.errors import Invalid
from tests.characters.support import profile

TODAY = date(3067, 3, 31)


def month(tp, *expenses, today=TODAY, **xp):
    return wealth.quotas(profile({"Wealth": 100 * tp, **xp}), expenses, today)


def left(quotas):
    return [quota.left for quota in quotas.values()]


@pytest.mark.parametrize(
    ("tp", "cbills", "is_gear", "category", "modifier"),
    [
        (3, 63, False, "trivial", 3),
        (3, 63, True, "minor", 1),
        (3, 250, False, "minor", 1),
        (3, 251, False, "moderate", -1),
        (3, 1625, False, "major", -3),
        (0, 20, True, "major", -6),  # there are no minor or moderate expenses at Wealth 0
        (-1, 1, False, "trivial", -1),
    ],
)
def test_a_price_falls_in_the_lowest_category_that_covers_it(tp, cbills, is_gear, category, modifier):
    charge = wealth.charge(100 * cbills, month(tp), None, is_gear=is_gear)
    check = charge.quota.check

    assert (charge.quota.category, check.modifier, check.tn) == (category, modifier, 12)
    assert (charge.months, charge.advice) == (1, ())


def test_quotas_count_the_calendar_month_alone():
    spent = [Expense(Category.MINOR, date(3067, 3, 1)), Expense(Category.MAJOR, date(3067, 2, 28))]

    assert left(month(4, *spent)) == [30, 11, 4, 1, 1]
    assert left(month(4, *spent, today=date(3068, 3, 1))) == [30, 12, 4, 1, 1]
    assert left(month(-1)) == [30, 0, 0, 1, 1]


def test_a_used_up_category_gives_way_to_the_next_and_then_to_advice():
    moderate, major = Expense(Category.MODERATE, TODAY), Expense(Category.MAJOR, TODAY)

    assert wealth.charge(100_00, month(1, moderate), None, is_gear=True).quota.category == "major"
    (advice,) = wealth.charge(100_00, month(1, moderate, major), None, is_gear=True).advice
    assert advice.text == "No moderate expense is left this month."


def test_a_million_at_wealth_eight_takes_the_major_expense_for_twenty_months():
    charge = wealth.charge(1_000_000_00, month(8), None, is_gear=True)
    plan = Expense(Category.MAJOR, TODAY, charge.months)

    assert (charge.quota.category, charge.months, charge.instalment) == ("major", 20, 50_000_00)
    assert month(8, plan, today=date(3068, 10, 31))[Category.MAJOR].left == 0
    assert month(8, plan, today=date(3068, 11, 1))[Category.MAJOR].left == 1


@pytest.mark.parametrize(("cbills", "category"), [(100, Category.TRIVIAL), (10**9, None)])
def test_a_plan_is_neither_trivial_nor_endless(cbills, category):
    with pytest.raises(Invalid):
        wealth.charge(100 * cbills, month(3), category, is_gear=False)


def test_extra_income_raises_the_roll_and_the_major_limit_before_willpower_multiplies_it():
    quotas = month(3, WIL=600, **{"Extra Income": 200})

    assert [quota.limit // 100 for quota in quotas.values()] == [63, 250, 600, 2125, 12_750]
    assert (quotas[Category.MAJOR].check.modifier, quotas[Category.EXTREME].check) == (-1, None)


def test_a_debt_cannot_take_a_limit_below_nothing():
    assert month(1, **{"Extra Income": -500})[Category.MAJOR].limit == 0


def test_an_extreme_spend_leaves_only_trivial_ones():
    assert left(month(5, Expense(Category.EXTREME, TODAY))) == [30, 0, 0, 0, 0]


@pytest.mark.parametrize(
    ("rating", "world", "terms"),
    [
        ("E/C/D", "E", [3]),
        ("C/A/B", "D", [3, 2, 2, 2, 2]),
        ("f/x-e-d/f", "C", [3, -6, -1, -1, -2]),
    ],
)
def test_equipped_check(rating, world, terms):
    person = profile({"Equipped": 300})
    check = equipped.check(person, equipped.read_rating(rating), allowance(person, None, None), world)

    assert ([term.value for term in check.modifiers], check.tn) == (terms, 12)


def test_the_odds_are_exact():
    assert month(5)[Category.MINOR].check.chance == Fraction(10, 36)
