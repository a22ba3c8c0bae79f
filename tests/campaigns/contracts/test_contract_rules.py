from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaigns.contracts.rules.book import EMPLOYERS, MISSIONS, REPUTATIONS, Term
from campaigns.contracts.rules.claims import Cause, quote
from campaigns.contracts.rules.clauses import clause
from campaigns.contracts.rules.ending import Verdict, months_served, reputation, usual_settlement, whole_xp
from campaigns.contracts.rules.job import Job
from campaigns.contracts.rules.pay import Fee, expected_profit, instalments
from campaigns.contracts.rules.status import Status
from campaigns.contracts.rules.terms import TABLE, carried_over, completed, roll_terms
from campaigns.units.rules.force import Size
from campaigns.units.rules.pay import Payroll
from core.dice.roller import Roller
from core.rulebook.house import HouseRules

DICE = {"command": 7, "overhead": 7, "salvage": 7, "support_kind": 1, "support": 7, "transport": 7}


def job(mission="Objective Raid", employer="Federated Suns", reputation=3, **more):
    return Job(MISSIONS.find(mission), EMPLOYERS.find(employer), reputation, **more)


def rolled(of, **dice):
    return roll_terms(of, Roller(DICE | dice))


def test_the_books_raid_for_the_suns_pays_72000_a_month():
    assert [term.value for term in job().multiplier.terms] == [160, 120, 120]
    assert Fee(18_000_00, job().multiplier.value, 3).monthly == 72_000_00


@pytest.mark.parametrize(("level", "row", "rights"), [(6, 2, "Integrated"), (5, 3, "House")])
def test_command_rights_follow_the_table_and_not_the_printed_example(level, row, rights):
    terms = rolled(job(employer="Draconis Combine", reputation=level))
    assert (terms.rows["command"], terms.rights.command) == (row, rights)


def test_circumstances_stack_and_size_lengthens_a_contract():
    small = job(size=Size.LANCE, covert=True, against_clans=True)
    assert (small.multiplier.value, small.months.value) == (490, 6)
    assert [job(size=size).months.value for size in (Size.REGIMENT, Size.BRIGADE)] == [3, 9]
    assert [job(employer="Corporation", employer_roll=face).multiplier.value for face in (4, 5)] == [390, 410]


def test_the_worst_job_still_pays():
    assert min(Job(m, e, r).multiplier.value for m in MISSIONS for e in EMPLOYERS for r in REPUTATIONS) == 200


def test_an_exchange_rolls_again_with_its_modifiers_until_there_is_a_share():
    terms = rolled(job(), salvage=3, exchange=4, exchange_2=8)
    assert clause(terms, job(), Term.SALVAGE).summary == "Exchange 40%"

    fallen = completed(rolled(job()).moved(Term.SALVAGE, -3), job(), Roller({"exchange": 6}))
    assert (fallen.rows["salvage"], fallen.rights.salvage) == (3, 20)


@pytest.mark.parametrize(("face", "shares"), [(3, (60, 0)), (4, (0, 40)), (5, (0, 40)), (6, (60, 20))])
def test_a_die_picks_the_kind_of_support(face, shares):
    rights = rolled(job(), support_kind=face, battle_loss=3).rights
    assert (rights.straight, rights.battle_loss) == shares


def test_both_kinds_of_support_roll_again_on_none_unless_nothing_could_help():
    poor = job("Espionage", reputation=0)
    rights = rolled(poor, support_kind=6, support=5, support_2=6, battle_loss=2, battle_loss_2=8).rights
    assert (rights.straight, rights.battle_loss) == (10, 20)

    hopeless = job("Espionage", "Capellan Confederation", -5, covert=True)
    assert clause(rolled(hopeless, support_kind=6), hopeless, Term.SUPPORT).summary == "None"


def test_a_row_keeps_to_the_table_and_its_why_adds_up():
    terms = rolled(job(), command=2).moved(Term.COMMAND, 2)
    assert [(term.label, term.value) for term in clause(terms, job(), Term.COMMAND).why.terms] == [
        ("2D6", 2),
        ("Objective Raid", -1),
        ("Federated Suns", -2),
        ("Reputation 3", -1),
        ("The table ends", 3),
        ("Moved since", 2),
    ]
    assert terms.moved(Term.COMMAND, 20).rows["command"] == 13


def test_another_mission_keeps_the_dice_and_the_steps_won():
    won = rolled(job()).moved(Term.COMMAND, 2)
    assert carried_over(won, job(), job("Garrison")).rows["command"] == 7


@given(st.integers(0, 10**14), st.integers(1, 240))
def test_instalments_add_up_to_the_total_and_differ_by_a_hundredth_at_most(total, months):
    parts = list(instalments(total, months))
    assert (sum(parts), len(parts)) == (total, months)
    assert max(parts) - min(parts) <= 1


def test_expected_profit_counts_wages_overhead_and_their_refunds():
    profit = expected_profit(Fee(20_000_00, 400, 3), TABLE[5], Payroll(14, 20_000_00, 2_000_00))
    assert [term.value // 100 for term in profit.terms] == [240_000, -60_000, -3_000, 1_500, 1_800]


@pytest.mark.parametrize(
    ("row", "cause", "sold", "amount", "cash"),
    [
        (5, Cause.TECHNICAL, False, 300, 300),
        (5, Cause.BATTLE_LOSS, False, 200, 200),
        (5, Cause.OWN_SHIPS, False, 400, 400),
        (5, Cause.CHARTER, False, 350, 350),
        (5, Cause.EMPLOYER_SHIPS, False, 0, 0),
        (5, Cause.SALVAGE, False, 200, 0),
        (5, Cause.SALVAGE, True, 200, 200),
        (13, Cause.SALVAGE, False, 1000, 0),
        (1, Cause.SALVAGE, True, 0, 0),
    ],
)
def test_a_claim_takes_its_terms_share(row, cause, sold, amount, cash):
    share = quote(TABLE[row], cause, 1000, sold=sold)
    assert (share.amount, share.cash) == (amount, cash)


def test_an_exchange_pays_in_money():
    assert quote(replace(TABLE[2], salvage=40), Cause.SALVAGE, 1000).cash == 400


@pytest.mark.parametrize(
    ("verdict", "xp", "pay"),
    [
        (Verdict(Status.SUCCESS, 3), 22, 200),
        (Verdict(Status.SUCCESS, 3, signs_again=True), 25, 200),
        (Verdict(Status.SUCCESS, 3, lost=1, personnel=10), -16, 200),
        (Verdict(Status.SUCCESS, 3, lost=2, personnel=12), -53, 200),
        (Verdict(Status.SUCCESS, 3, war_crimes=True), -349, 200),
        (Verdict(Status.PARTIAL, 3, objectives=4, met=3), 8, 125),
        (Verdict(Status.FAILURE, 3), -34, 0),
        (Verdict(Status.BREACH, 3), -90, 0),
        (Verdict(Status.EMPLOYER_BREACH, 3), 3, 200),
    ],
)
def test_an_ending_earns_reputation_rounded_once_and_settles_the_pay(verdict, xp, pay):
    assert whole_xp(reputation(verdict, 370, HouseRules()).value) == xp
    assert usual_settlement(verdict, 300, 100, escrow=True) == pay


def test_without_escrow_a_faithless_employer_keeps_the_rest():
    assert usual_settlement(Verdict(Status.EMPLOYER_BREACH, 3), 300, 100, escrow=False) == 0


@pytest.mark.parametrize(("day", "months"), [((1, 30), 0), ((1, 31), 1), ((2, 29), 1), ((3, 1), 2), ((3, 31), 2)])
def test_part_months_count_whole(day, months):
    assert months_served(date(3068, 1, 31), date(3068, *day)) == months
