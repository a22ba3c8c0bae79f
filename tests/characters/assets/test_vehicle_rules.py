from datetime import date
from itertools import product

import pytest

from characters.assets.rules import loans, vehicles
from characters.assets.rules.book import MACHINES, Weight
from characters.assets.rules.loans import Terms
from characters.assets.rules.vehicles import Machine, Tenure
from core.dice.checks import Result
from core.dice.roller import Roller
from core.errors import Invalid
from core.months import months_after
from core.rulebook.house import HouseRules
from tests.characters.support import profile

START = date(3067, 1, 31)


def machine(kind, weight, tenure="owned", **features):
    return Machine("Betty", MACHINES.find(kind), Weight(weight), Tenure(tenure), **features)


@pytest.mark.parametrize(
    ("tp", "kind", "weight", "penalty"),
    [
        (5, "Mech", "light", 0),
        (5, "Mech", "medium", 0),
        (5, "Mech", "heavy", -1),
        (5, "Mech", "assault", -2),
        (7, "Tank", "assault", 0),  # an owned heavy tank's points
        (0, "Mech", "light", -1),
        (10, "Mech", "superheavy", -1),
        (11, "Mech", "superheavy", 0),
        (3, "Battle armor", "medium", 0),
        (3, "Aerospace fighter", "medium", -1),
    ],
)
def test_each_class_above_certification_is_minus_one(tp, kind, weight, penalty):
    assert vehicles.handling(machine(kind, weight), profile({"Vehicle": 100 * tp})).value == penalty


def test_certification_follows_the_house_rules():
    assert vehicles.handling(machine("Mech", "assault"), profile(pilot_certification=False)).value == 0
    assert vehicles.certified(MACHINES["battlemech"], profile({"Vehicle": 1300}, superheavies=False)) == "assault"
    assert vehicles.certified(MACHINES["aerospace-fighter"], profile({"Vehicle": 300}, rated_as_mechs=[])) == "medium"


@pytest.mark.parametrize("kind", ["BattleMech", "IndustrialMech", "Combat vehicle", "ProtoMech"])
def test_a_superheavy_takes_eleven_points_or_thirteen_to_own(kind):
    needs = [vehicles.tp_needed(machine(kind, "superheavy", each), HouseRules()) for each in ("assigned", "owned")]
    assert needs == [11, 13]


@pytest.mark.parametrize("kind", ["Battle armor", "Aerospace fighter", "Conventional fighter"])
def test_other_types_are_never_superheavy(kind):
    with pytest.raises(Invalid, match="no superheavy"):
        vehicles.check_weight(MACHINES.find(kind), Weight.SUPERHEAVY)


def test_each_machine_at_creation_takes_its_own_trait():
    person = profile({"Vehicle/Tank": 100, "Vehicle/Wolverine": 600})
    kept = [machine("Tank", "light", "assigned"), machine("Mech", "medium"), machine("Mech", "assault", "borrowed")]

    assert not list(vehicles.unpaid(kept, person))
    assert "no such trait" in next(vehicles.unpaid([*kept, kept[0]], person)).text
    assert "takes Vehicle 8" in next(vehicles.unpaid([machine("Mech", "heavy")], person)).text


@pytest.mark.parametrize("tp", [0, 3, 5, 6, 13])
def test_the_odds_of_a_replacement_are_those_of_a_plain_eight_or_more(tp):
    check = vehicles.replacement_check(profile({"Vehicle": 100 * tp}))
    throws = list(product(range(1, 7), repeat=2))
    passed = [Result(check, Roller({"r": faces}).roll("r")).success for faces in throws]

    assert passed == [sum(faces) + tp >= 8 for faces in throws]
    assert check.chance * 36 == sum(passed)


@pytest.mark.parametrize(
    ("tp", "clan", "rating", "maintenance"),
    [
        (3, False, "Inner Sphere A", "E"),
        (-1, False, "Inner Sphere F", "A"),
        (0, False, "Inner Sphere D", "B"),
        (5, True, "Keshik", "F"),
    ],
)
def test_custom_vehicle_gives_the_equipment_rating(tp, clan, rating, maintenance):
    found = vehicles.equipment_rating(profile({"Custom Vehicle": 100 * tp}), clan=clan)
    assert (found.rating, found.maintenance) == (rating, maintenance)


@pytest.mark.parametrize(
    ("tp", "pledged", "cap"),
    [
        (6, machine("Mech", "medium"), 500_000),
        (7, machine("Tank", "heavy"), 500_000),
        (6, machine("Mech", "medium", clan_tech=True, experimental=True, damaged=True), 562_500),
        (13, machine("IndustrialMech", "superheavy"), 1_500_000),
        (12, machine("Mech", "assault"), 6_000_000),
        (6, machine("ProtoMech", "medium"), 0),
    ],
)
def test_lien_cap(tp, pledged, cap):
    assert loans.lien_cap(pledged, profile({"Vehicle": 100 * tp})).value == cap


def test_a_trait_named_for_the_machine_sets_its_lien():
    person = profile({"Vehicle/Betty": 400, "Vehicle/Atlas": 1000})
    assert loans.lien_cap(machine("Mech", "light"), person).value == 125_000


def test_the_term_and_the_bloodmark():
    assert [loans.term_months(die) for die in (1, 6)] == [24, 84]
    assert [loans.bloodmark_tp(die) for die in (1, 5, 6)] == [-1, -5, -5]


@pytest.mark.parametrize(
    ("today", "due", "next_date"),
    [
        (date(3067, 2, 27), 0, date(3067, 2, 28)),
        (date(3067, 2, 28), 1000_00, date(3067, 3, 31)),
        (date(3067, 4, 30), 3000_00, date(3067, 5, 31)),
        (date(3090, 1, 1), 24_000_00, None),
        (date(3060, 1, 1), 0, date(3067, 2, 28)),
    ],
)
def test_instalments_fall_due_by_the_date(today, due, next_date):
    owing = loans.statement(Terms(24_000_00, 0, 24, START), [], today)
    assert (owing.due, owing.next_date, owing.owed) == (due, next_date, 24_000_00)


def test_paying_ahead_covers_later_instalments():
    owing = loans.statement(Terms(24_000_00, 0, 24, START), [(START, 3000_00)], date(3067, 3, 1))
    assert (owing.due, owing.next_date, owing.next_payment) == (0, date(3067, 5, 31), 1000_00)


@pytest.mark.parametrize(("percent", "months"), [(0, 36), (2, 24), (7, 48), (12, 84)])
def test_paying_what_is_due_each_month_clears_a_loan_in_time(percent, months):
    terms, payments = Terms(100_000_00, percent, months, START), []
    for day in terms.due_dates:
        payments.append((day, loans.statement(terms, payments, day).due))

    assert max(amount for _, amount in payments) == terms.instalment
    assert loans.statement(terms, payments, date(3099, 1, 1)).owed == 0


def test_interest_runs_on_what_is_owed_until_the_loan_is_called_in():
    terms, second = Terms(1000_00, 10, 24, START), months_after(START, 2)

    assert loans.statement(terms, [], second).owed == 1210_00
    called = loans.statement(terms, [], date(3068, 1, 1), called_in=second)
    assert (called.owed, called.due) == (1210_00, 1210_00)


def test_interest_that_was_paid_does_not_come_off_the_principal_when_the_calendar_is_set_back():
    payments = [(months_after(START, 2), 210_00)]

    assert loans.statement(Terms(1000_00, 10, 24, START), payments, START).owed == 1000_00
