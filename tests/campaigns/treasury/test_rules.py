from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaigns.treasury.rules.periods import sample_days
from campaigns.treasury.rules.runway import Receipt, months_of_cash
from campaigns.treasury.rules.shares import Stake, divide

TODAY = date(3067, 3, 1)


@pytest.mark.parametrize(
    ("balance", "costs", "months"), [(400_000, 18_000, 22), (18_000, 18_000, 1), (-5, 18_000, 0), (100, 0, None)]
)
def test_months_of_cash_are_the_paydays_met_in_full(balance, costs, months):
    assert months_of_cash(balance, costs, TODAY) == months


@pytest.mark.parametrize(("paid_on", "months"), [(date(3067, 6, 1), 13), (date(3067, 6, 2), 2)])
def test_contract_pay_helps_only_if_it_comes_before_the_money_runs_out(paid_on, months):
    assert months_of_cash(36_000, 18_000, TODAY, [Receipt(paid_on, "Pay", 216_000 - 1)]) == months


def test_shares_are_by_the_head_and_rounded_down():
    assert divide(100_000, [Stake(1, 1), Stake(2, 1)]) == [33_333, 33_333]
    assert divide(1_000_000, [Stake(1, 1800), Stake(11, 1500), Stake(4, 0)]) == [98_360, 81_967, 0]


@given(
    st.integers(0, 10**14),
    st.lists(st.builds(Stake, st.integers(1, 1000), st.integers(1, 10**6)), min_size=1, max_size=4),
)
def test_less_than_a_hundredth_a_head_is_left_over(pot, stakes):
    paid = sum(each * stake.heads for each, stake in zip(divide(pot, stakes), stakes, strict=True))
    assert 0 <= pot - paid < sum(stake.heads for stake in stakes)


@given(st.integers(0, 40_000))
def test_a_chart_looks_at_a_few_days_from_the_first_to_the_last(days):
    last = TODAY + timedelta(days=days)
    sampled = sample_days(TODAY, last)
    assert (sampled[0], sampled[-1]) == (TODAY, last)
    assert len(sampled) <= 25
