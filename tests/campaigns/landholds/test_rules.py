from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaigns.landholds.rules import administration, budget, tenure
from campaigns.landholds.rules.book import EVENTS, SITES
from campaigns.landholds.rules.budget import STANDARD, Figures
from characters.stats.rules import refs
from characters.stats.rules.profile import Holding, derive
from core import limits
from core.dice.checks import Check
from core.errors import Invalid
from core.rulebook.house import HouseRules

JOSEF = Figures(800_000_00, STANDARD)


def noble(**traits):
    return derive([Holding(refs.trait(name), tp * 100) for name, tp in traits.items()], HouseRules())


def under(before=JOSEF, **lines):
    return budget.following(before, replace(before.policy, **lines))


def test_josef_raises_his_taxes_from_five_to_seven():
    assert (JOSEF.budget, JOSEF.tax_point) == (16_000_000_00, 3_200_000_00)
    after = under(tax_rate=7)
    assert (after.income, after.budget, after.tax_point) == (928_000_00, 18_560_000_00, 2_651_429_00)
    assert "6,400,000" in after.why_income[1]
    assert under(after).income == 928_000_00


def test_a_tax_cut_lowers_the_income_and_a_larger_share_holds_the_budget():
    assert under(tax_rate=3).income == 672_000_00
    greedy = under(share=10, staff=15)
    assert (greedy.income, greedy.budget) == (1_600_000_00, 16_000_000_00)
    both = under(tax_rate=7, share=10, staff=15)
    assert (both.income, both.budget) == (1_856_000_00, 18_560_000_00)


def test_impossible_plans_name_their_cause():
    with pytest.raises(Invalid, match=r"add up to 103%, and must make 100%\. Take 3 off"):
        budget.require_balance(replace(STANDARD, staff=23))
    with pytest.raises(Invalid, match=r"add up to 98%.* Add 2 more"):
        budget.require_balance(replace(STANDARD, staff=18))
    with pytest.raises(Invalid, match="from 20% to 5% in one year would leave no income"):
        budget.require_possible(under(tax_rate=20), STANDARD)
    with pytest.raises(Invalid, match="past its limit"):
        budget.require_possible(Figures(budget.MOST_INCOME, STANDARD), replace(STANDARD, tax_rate=6))


@given(st.lists(st.tuples(st.integers(1, 100), st.integers(1, 100)), max_size=50))
def test_no_run_of_years_passes_the_money_limits(plans):
    figures = JOSEF
    for tax_rate, share in plans:
        figures = under(figures, tax_rate=tax_rate, share=share)
        assert 0 < figures.income <= figures.budget <= limits.CBILLS * 100


@pytest.mark.parametrize(
    ("line", "modifiers"),
    [
        ("infrastructure", {12: -2, 13: -1, 14: -1, 15: 0, 20: 0, 21: 1, 23: 2}),
        ("staff", {10: -3, 15: 0, 25: 0, 26: 1}),
        ("supplies", {14: -1, 15: 0, 25: 0, 29: 2}),
        ("defense", {10: 3, 15: 0, 25: 0, 30: -3}),
        ("state_taxes", {0: -12, 14: -6, 15: -3, 19: -3, 20: 0, 40: 0}),
        ("tax_rate", {1: 0, 6: 0, 7: -2, 8: -2, 9: -4}),
    ],
)
def test_each_budget_line_counts_its_steps_from_the_printed_threshold(line, modifiers):
    def modifier(percent, attacked):
        terms = administration.budget_terms(replace(STANDARD, **{line: percent}), attacked=attacked)
        return sum(term.value for _, term in terms)

    sign = -1 if line == "defense" else 1
    assert {percent: modifier(percent, False) for percent in modifiers} == modifiers
    assert {percent: sign * modifier(percent, True) for percent in modifiers} == modifiers


def test_site_status_and_events_all_stack():
    def terms(holder, *events, known_here=True):
        site, policy = [SITES["clan-border"], SITES["periphery"]], replace(STANDARD, defense=30)
        found = administration.terms(holder, site, policy, [EVENTS[key] for key in events], known_here=known_here)
        return [term.value for term in found]

    assert terms(noble(Title=7, Reputation=-2), "minor-disaster") == [3, -2, -2, -1, -3, -2]
    assert terms(noble(Reputation=2), "heavy-raid", "holder-defends", known_here=False) == [-3, -2, -1, 3, -3, 3]


def test_the_margin_sets_the_payout():
    paid = {margin: administration.payout(800_000, margin) for margin in (-25, -3, -1, 0, 1, 2, 5)}
    assert paid == {-25: 0, -3: 680_000, -1: 760_000, 0: 800_000, 1: 800_000, 2: 840_000, 5: 880_000}


def test_the_expected_payout_counts_every_roll():
    # Against TN 31 only a miracle succeeds. Each point of a total above 11 pays 5%, and a twelve rolls on.
    mean_extra = Fraction(7, 2) * (1 + Fraction(1, 6) + Fraction(1, 36))
    share = Fraction(1, 36) * (Fraction(5, 100) * (1 + mean_extra) + Fraction(5, 100) / 216)
    assert administration.Forecast(Check("", 31), 15_552_000_00).expected_payout == 15_552_000_00 * share


def test_the_title_suggests_the_grant_and_a_vast_property_needs_none():
    def offer(**traits):
        found = tenure.entitlement_of(noble(**traits))
        return found.qualifies, found.grade.area, found.grade.income // 100

    assert offer(Title=7, Property=7) == (True, 6_000, 800_000)
    assert offer(Title=4, Property=1) == (True, 10, 100_000)
    assert offer(Title=12, Property=10) == (True, 600_000, 125_000_000)
    assert offer(Property=5) == (True, 600, 200_000)
    assert offer(Property=4) == offer() == (False, 10, 100_000)
    assert offer(Title=6) == (False, 1_200, 400_000)


def test_the_warnings_begin_at_three_failures_running_and_under_half_the_land():
    def risks(margins, area=50, fumbled=False):
        return [each.rule for each in tenure.risks(margins, fumbled=fumbled, area=area, original_area=100)]

    assert risks([-1, -1, 0, -1, -1]) == []
    assert risks([0, -1, -1, -1]) == risks([-1], fumbled=True) == ["Entailment"]
    assert risks([], area=49) == ["Seizure"]
