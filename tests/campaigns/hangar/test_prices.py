from dataclasses import replace
from datetime import date

import pytest

from campaigns.contracts.rules.terms import TABLE
from campaigns.hangar.rules import prices
from campaigns.hangar.rules.salvage import spoils
from campaigns.hangar.rules.sheet import answers_to, vehicle_class
from characters.assets.rules.book import MACHINES, Weight
from characters.assets.rules.vehicles import Machine, Tenure
from combat.designs.rules.blueprint import Kind, Role
from combat.designs.rules.stock import STOCK
from combat.machines.rules.condition import Condition, Loss
from combat.machines.rules.work import Mending, Price, Task, estimate, mended
from core.errors import Invalid
from core.rulebook.house import HouseRules
from tests.combat.designs.panther import PANTHER

HOUSE = HouseRules()
FRESH = Condition(PANTHER)
(BIN,) = FRESH.fitted(Role.AMMUNITION)
PPC = next(part for part in FRESH.fitted(Role.WEAPON) if part.name == "PPC")


@pytest.mark.parametrize(
    ("loss", "key", "amount", "task", "cbills", "minutes"),
    [
        (Loss.DAMAGE, "torso", 10, Task.PATCH, 6_250, 150),
        (Loss.DAMAGE, "left_arm", 16, Task.REBUILD, 10_000 + 35_000, 240 + 960),
        (Loss.CRITICAL, "torso.engine", 2, Task.MEND, 20_000, 480),
        (Loss.CRITICAL, PPC.key, 1, Task.MEND, 140_000, 240),
        (Loss.SHOTS, BIN.key, 5, Task.RELOAD, 3_000, 30),
    ],
)
def test_each_loss_is_one_priced_job(loss, key, amount, task, cbills, minutes):
    (item,) = prices.quote(FRESH.after(loss, key, amount), None, HOUSE).items
    assert (item.job.task, item.price) == (task, Price(cbills * 100, minutes))


def test_a_squad_replaces_its_troopers():
    squad = Condition(STOCK["rifle-squad"].blueprint).after(Loss.DAMAGE, "squad", 2)
    work = prices.quote(squad, None, HOUSE)
    assert (work.items[0].job.name, work.cost, prices.days_for(work, HOUSE)) == ("Replace 2 troopers", 40_000_00, 4)


def test_the_same_jobs_can_be_priced_in_another_currency():
    hurt = FRESH.after(Loss.DAMAGE, "torso", 10).after(Loss.SHOTS, BIN.key, 5)
    work = estimate(hurt, lambda job: Price(job.amount, 0))
    assert (work.cost, work.only(["damage:torso"]).cost) == (15, 10)
    with pytest.raises(Invalid, match="damage:head"):
        work.only(["damage:head"])


@pytest.mark.parametrize(("damage_now", "left"), [(10, 0), (17, 7), (4, 0), (32, 32)])
def test_only_what_was_paid_for_is_mended(damage_now, left):
    after = mended(FRESH.after(Loss.DAMAGE, "torso", damage_now), [Mending(Loss.DAMAGE, "torso", 10)])
    assert after.lost(Loss.DAMAGE, "torso") == left


def test_value_falls_by_the_repairs_and_never_below_scrap():
    assert prices.value(FRESH, None, HOUSE).value == 35 * 85_000_00
    assert prices.value(FRESH.after(Loss.DAMAGE, "torso", 10), 1_000_000_00, HOUSE).value == 993_750_00
    wreck = FRESH.after(Loss.DAMAGE, "torso", 32)
    assert prices.value(wreck, 1_000_000_00, HOUSE).value == 695_000_00
    assert prices.value(wreck, 50_000_00, HOUSE).value == 5_000_00


@pytest.mark.parametrize(
    "wreck",
    [
        FRESH.after(Loss.DAMAGE, "head", 12),
        FRESH.after(Loss.CRITICAL, "torso.engine", 3),
        Condition(STOCK["rifle-squad"].blueprint).after(Loss.DAMAGE, "squad", 99),
    ],
)
def test_rebuilding_a_wreck_adds_what_it_costs(wreck):
    new, cost = 4_000_000_00, prices.quote(wreck, 4_000_000_00, HOUSE).cost
    assert wreck.destroyed
    assert new - prices.value(wreck, new, HOUSE).value == cost > new / 4


@pytest.mark.parametrize(
    ("starts", "ends", "refund"),
    [((3, 1), (9, 1), 180), ((4, 21), (9, 1), 60), ((3, 1), (4, 16), 90), ((1, 1), (3, 1), 0)],
)
def test_support_covers_the_days_served(starts, ends, refund):
    assert prices.support(300, 60, date(3067, 4, 30), date(3067, *starts), date(3067, *ends)) == refund


def test_a_design_must_be_of_the_sort_on_the_sheet():
    line = Machine("Digger", MACHINES["industrialmech"], Weight.LIGHT, Tenure.OWNED)
    assert answers_to(line, Kind.MECH, 35, clan=False)
    assert not answers_to(line, Kind.MECH, 35, clan=True)
    assert not answers_to(line, Kind.MECH, 100, clan=False)
    assert not answers_to(line, Kind.VEHICLE, 35, clan=False)


def test_upkeep_goes_by_tons_and_a_wreck_needs_none():
    assert prices.upkeep(FRESH, HOUSE).value == 350_00
    assert prices.upkeep(Condition(replace(PANTHER, clan=True)), HOUSE).value == 525_00
    assert prices.upkeep(FRESH.after(Loss.DAMAGE, "head", 12), HOUSE).value == 0


def test_keeping_salvage_buys_out_the_employer():
    thirty, exchange, nothing = TABLE[6], replace(TABLE[2], salvage=30), TABLE[1]
    cases = [spoils(1000, rights) for rights in (None, thirty, exchange, nothing)]
    assert [(each.proceeds, each.buyout, each.may_keep) for each in cases] == [
        (1000, 0, True),
        (300, 700, True),
        (300, 1000, False),
        (0, 1000, False),
    ]


@pytest.mark.parametrize(("tons", "weight"), [(15, "ultralight"), (35, "light"), (40, "medium"), (100, "assault")])
def test_a_design_has_a_class_under_the_vehicle_trait(tons, weight):
    assert vehicle_class(Kind.MECH, tons)[1] == weight
