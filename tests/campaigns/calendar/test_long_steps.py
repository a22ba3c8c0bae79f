"""However the days are cut into steps, the books come out the same."""

from datetime import date, timedelta
from uuid import UUID

import pytest
from django.db import transaction
from django.db.models import Sum
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from campaigns.calendar.models import Balance, Happening, Step
from campaigns.calendar.services.advancing import advance
from campaigns.units.models import Unit
from core.ledger.models import Line
from tests.support import stored_rows

START = date(3067, 12, 31)  # so that the contract and the loan run by month ends, and through a leap day
REPORTS = {model._meta.label for model in (Step, Happening, Balance)}


@pytest.fixture
def company(gm, campaign, person, borrow):
    gm.patch(f"campaigns/{campaign['id']}/", date=START)
    unit = gm.post("units/", campaign=campaign["id"], name="Lancers", treasury=20_000)
    ana = person(traits={"Extra Income": 1})
    gm.post("personnel/", unit=unit["id"], character=ana["id"], role="Infantry", salary=333.33)
    gm.post("personnel/", unit=unit["id"], role="Technician", count=7, salary=801.01)
    borrow(ana, 20_000, interest=True)
    gm.post(f"characters/{ana['id']}/awards/", cbills=-20_000)
    dice = {"overhead": [5, 6], "support": [6, 6]}
    job = gm.post("contracts/", unit=unit["id"], mission="Objective Raid", employer="Federated Suns", dice=dice)
    gm.post(f"contracts/{job['id']}/accept/", payment="monthly")
    gm.post("landholds/", campaign=campaign["id"], holder=ana["id"], name="Vale", income=1000)
    return unit


def books_after(gm, unit, days):
    """Every row but the steps' own reports, and what those tell of. Nothing is kept."""
    with transaction.atomic():
        for day in days:
            advance(actor=gm.user, campaign_id=UUID(unit["campaign"]), to=START + timedelta(day))
        ledger = Line.objects.filter(account=Unit.objects.get().account_id).aggregate(sum=Sum("amount"))["sum"]
        assert gm.get(f"units/{unit['id']}/")["treasury"] == ledger / 100
        rows = sorted(repr((label, row)) for (label, _), row in stored_rows().items() if label not in REPORTS)
        told = list(Happening.objects.filter(recurring=False).order_by("date", "number").values_list("date", "text"))
        transaction.set_rollback(True)
    return rows, told


@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(days=st.sets(st.integers(1, 800), min_size=2, max_size=6))
@example(days={30, 31, 59, 60, 61, 366})
def test_one_long_step_equals_many_short_ones(gm, company, days):
    assert books_after(gm, company, sorted(days)) == books_after(gm, company, [max(days)])


def test_ninety_days_at_once_charge_what_they_do_day_by_day(gm, campaign):
    gm.patch(f"campaigns/{campaign['id']}/", date=START)
    unit = gm.post("units/", campaign=campaign["id"], name="Lancers")
    gm.post("personnel/", unit=unit["id"], role="MechWarrior", count=12)
    rows, told = books_after(gm, unit, [90])

    assert (rows, told) == books_after(gm, unit, range(1, 91))
    assert sum("'category': 'overhead'" in row for row in rows) == 3
