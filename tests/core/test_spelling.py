from datetime import date
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import spelling
from core.errors import Invalid

NUMBERS = {"28,269": "28269", "0,5": "0.5", "0.500": "0.5", "1 500": "1500", "+3": "3", "−2": "-2"}
NUMBERS |= {"1.500,25": "1500.25", "1,500.25": "1500.25", "1.500.000": "1500000", "1\u202f500": "1500"}


@pytest.mark.parametrize(("typed", "meant"), NUMBERS.items())
def test_numbers_are_read_as_people_type_them(typed, meant):
    assert spelling.read_number(typed) == Decimal(meant)


def test_an_ambiguous_number_is_asked_about():
    with pytest.raises(Invalid, match="mean 28269"):
        spelling.read_number("28.269")


@pytest.mark.parametrize("typed", ["", "-", "NaN", "inf", "1e9", "1,50,0", "1 2", "--1", "9" * 41])
def test_what_is_no_number_is_refused(typed):
    with pytest.raises(Invalid):
        spelling.read_number(typed)


@given(st.integers(-(10**14), 10**14))
def test_money_saved_as_it_is_shown_stays_the_same(hundredths):
    assert spelling.read_number(spelling.money(hundredths)) * 100 == hundredths


@pytest.mark.parametrize("typed", ["3067-03-25", "25 March 3067", "mar 25th, 3067", "25/3/3067", "3/25/3067"])
def test_dates_are_read_as_people_type_them(typed):
    assert spelling.read_date(typed) == date(3067, 3, 25)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("1/3/3067", "which is the day"), ("3067-02-29", "no such day"), ("1 March 67", "year"), ("soon", "not a date")],
)
def test_a_bad_date_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Invalid, match=cause):
        spelling.read_date(typed)


@given(st.dates(date(1000, 1, 1), date(9000, 12, 31)))
def test_a_date_saved_as_it_is_shown_stays_the_same(day):
    assert spelling.read_date(spelling.long_date(day)) == day


def test_a_percentage_never_rounds_to_a_false_certainty():
    chances = [Fraction(0), Fraction(1, 7776), Fraction(1, 8), Fraction(999, 1000), Fraction(1)]

    assert [spelling.percent(chance) for chance in chances] == ["0%", "<1%", "13%", ">99%", "100%"]
