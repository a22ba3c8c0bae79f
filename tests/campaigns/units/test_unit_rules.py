import datetime

import pytest

from campaigns.units.rules import pay, reputation
from campaigns.units.rules.force import size_of
from campaigns.units.rules.pay import ROLES, Quality, Status, Wage
from campaigns.units.rules.roles import suited_role
from core.rulebook.house import HouseRules


def wage(role, count, status=Status.ACTIVE):
    return Wage(ROLES.find(role), count, ROLES.find(role).pay, status)


def test_twelve_mechwarriors_cost_the_books_payroll_and_a_twentieth_in_overhead():
    payroll = pay.payroll([wage("MechWarrior", 12)])
    assert (payroll.wages, payroll.overhead, payroll.costs) == (18_000_00, 900_00, 18_900_00)


def test_only_those_who_serve_are_paid():
    rows = [wage("tech", 1, status) for status in Status]
    assert pay.payroll(rows) == pay.Payroll(heads=3, wages=2400_00, technical=2400_00)


@pytest.mark.parametrize(
    ("role", "quality", "marks", "house", "salary"),
    [
        ("MechWarrior", "green", {}, {}, 900),
        ("MechWarrior", "elite", {"officer": True}, {}, 5760),
        ("Infantry", "veteran", {"anti_mech": True}, {}, 1800),
        ("Doctor", "veteran", {}, {"doctor_pay": 2000, "veteran_pay_percent": 150}, 3000),
    ],
)
def test_pay_is_the_roles_times_its_factors(role, quality, marks, house, salary):
    assert pay.usual_rate(HouseRules(house), ROLES.find(role), Quality(quality), **marks).salary == salary * 100


@pytest.mark.parametrize("last", ["3067-02-28", "3068-02-29", "3067-04-30", "3067-12-31"])
def test_a_whole_month_pays_exactly_the_salary(last):
    day = datetime.date.fromisoformat(last)
    assert pay.due(1234_57 * day.day, day) == 1234_57


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("’Mech Technicians", "technician"),
        ("ASTECHS", "assistant-technician"),
        ("infantrymen", "infantry"),
        ("Mech Warriors", "mechwarrior"),
        ("battle armour", "battle-armor"),
    ],
)
def test_roles_go_by_their_usual_names(typed, key):
    assert ROLES.find(typed).key == key


def test_skills_suggest_a_role():
    assert suited_role({"Small Arms": 3, "Gunnery/'Mech": 3}).key == "mechwarrior"
    assert suited_role({"Small Arms": 1, "Technician/Myomer": 4}).key == "technician"
    assert suited_role({"Art/Music": 5}).key == "infantry"


@pytest.mark.parametrize(
    ("warriors", "size"),
    [(0, None), (4, "lance"), (5, "company"), (36, "battalion"), (215, "regiment"), (216, "brigade")],
)
def test_size_counts_those_who_fight(warriors, size):
    assert size_of([wage("MechWarrior", warriors), wage("tech", 50), wage("infantry", 500, Status.DEAD)]) == size


@pytest.mark.parametrize(
    ("xp", "level", "to_next", "standing"),
    [
        (499, 4, 1, ""),
        (500, 5, 100, ""),
        (1500, 10, None, ""),
        (-99, 0, 199, "Unrated"),
        (-100, -1, 1, "Rogue"),
        (-299, -2, 100, "Rogue"),
        (-300, -3, 1, "Wanted"),
        (-900, -5, 401, "Wanted"),
    ],
)
def test_a_level_of_reputation_starts_at_its_full_cost(xp, level, to_next, standing):
    assert (reputation.level_of(xp), reputation.xp_to_next(xp)) == (level, to_next)
    assert reputation.standing_of(level) == standing
