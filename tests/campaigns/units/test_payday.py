import datetime

import pytest

from campaigns.units.models import Personnel, Unit
from campaigns.units.selectors import losses_between
from core.ledger.models import Line
from tests.support import stored_rows


def ledger(unit):
    lines = Line.objects.filter(account=Unit.objects.get(pk=unit["id"]).account).order_by("number")
    return [(str(line.date), line.reason, line.amount / 100) for line in lines]


def earnings():
    return dict(Personnel.objects.values_list("pk", "earned"))


def losses(unit, start, end):
    return losses_between(Unit.objects.get(pk=unit["id"]), *map(datetime.date.fromisoformat, (start, end)))


@pytest.fixture
def twelve(gm, unit):
    return gm.get(f"personnel/?unit={unit['id']}")["results"][0]


def test_the_dead_are_not_paid_and_the_wounded_are(gm, unit, twelve, advance):
    advance("3067-03-11")
    dead = gm.post(f"personnel/{twelve['id']}/set-status/", status="dead", count=1)
    wounded = gm.post(f"personnel/{twelve['id']}/set-status/", status="wounded", count=1)
    assert (dead["monthly_pay"], wounded["monthly_pay"]) == (0, 1500)
    assert gm.get(f"units/{unit['id']}/")["payroll"] == 16_500

    advance("3067-05-01")
    assert ledger(unit)[1:] == [
        ("3067-04-01", "Wages for March 3067: 12 × MechWarrior", -16_983.87),  # and 10 days of 31 for the one
        ("3067-04-01", "Overhead for March 3067", -849.19),
        ("3067-05-01", "Wages for April 3067: 11 × MechWarrior", -16_500),
        ("3067-05-01", "Overhead for April 3067", -825),
    ]

    healed = gm.post(f"personnel/{wounded['id']}/set-status/", status="active")
    assert (healed["id"], healed["count"]) == (twelve["id"], 11)
    gm.delete(f"personnel/{dead['id']}/")
    assert losses(unit, "3067-03-01", "3067-03-11") == 1
    assert losses(unit, "3067-03-12", "3067-05-01") == 0


def test_hires_raises_and_dismissals_are_paid_by_the_day_in_long_steps_as_in_short(gm, unit, twelve, advance):
    gm.delete(f"personnel/{twelve['id']}/")
    advance("3068-02-11")
    doctor = gm.post("personnel/", unit=unit["id"], role="doctor", salary=2900)
    medics = gm.post("personnel/", unit=unit["id"], role="medics", count=2, salary=290)
    advance("3068-02-21")
    gm.patch(f"personnel/{doctor['id']}/", salary=5800)
    gm.delete(f"personnel/{medics['id']}/")
    before = stored_rows()

    step = advance("3068-04-03")
    at_once, after = ledger(unit), earnings()
    assert [line[1:] for line in at_once[1:]] == [
        ("Wages for February 3068: 1 × Doctor", -2800),  # 10 days of a leap February at 100, and 9 at 200
        ("Wages for February 3068: 2 × Medic", -200),
        ("Overhead for February 3068", -150),
        ("Wages for March 3068: 1 × Doctor", -5800),
        ("Overhead for March 3068", -290),
    ]

    gm.undo(step)
    assert stored_rows() == before
    for day in ("02-29", "03-01", "03-02", "03-31", "04-03"):
        advance(f"3068-{day}")
    assert ledger(unit) == at_once
    assert earnings() == after


def test_a_character_is_paid_into_their_purse_until_their_sheet_says_they_died(gm, unit, mara, advance):
    row = gm.post("personnel/", unit=unit["id"], character=mara["id"], quality="veteran")
    assert (row["role"], row["salary"]) == ("MechWarrior", 2400)
    purse = gm.sheet(mara)["cbills"]
    gm.patch(f"characters/{mara['id']}/condition/", damage=1)
    assert gm.get(f"personnel/{row['id']}/")["status"] == "wounded"

    advance("3067-04-16")
    gm.patch(f"characters/{mara['id']}/condition/", dead=True)
    assert losses(unit, "3067-04-16", "3067-04-16") == 1
    advance("3067-06-01")

    assert [line for line in ledger(unit) if "Mara" in line[1]] == [
        ("3067-04-01", "Wages for March 3067: Mara Okonkwo", -2400),
        ("3067-05-01", "Wages for April 3067: Mara Okonkwo", -1200),
    ]
    assert gm.sheet(mara)["cbills"] == purse + 3600
    assert (losses(unit, "3067-04-16", "3067-04-16"), losses(unit, "3067-04-17", "3067-06-01")) == (1, 0)


def test_an_overdrawn_treasury_waits_for_a_decision(gm, unit, advance):
    assert not [each for each in advance("3067-08-01")["decisions"] if "overdrawn" in each["text"]]
    (decision,) = [each for each in advance("3067-09-01")["decisions"] if "overdrawn" in each["text"]]
    assert decision["text"] == "The treasury of Grey Lancers is overdrawn by 13,400 C-bills"
