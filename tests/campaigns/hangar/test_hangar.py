from uuid import UUID

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.contracts.models import Contract
from characters.assets.models import Loan
from characters.identity.models import Breach
from combat.battles.models import Battle, Participant, Side
from combat.machines.models import Machine
from combat.megamek.models import Unmatched
from core.journal.change import changing
from core.records import named
from tests.support import errors, rules_named, stored_rows

AVERAGE = dict.fromkeys(["STR", "BOD", "RFL", "DEX", "INT", "WIL", "CHA", "EDG"], 4)
TREASURY = 5_000_000
NEW = 45 * 85_000
UPKEEP = 450


@pytest.fixture
def unit(gm, campaign, mara):
    return gm.post("units/", campaign=campaign["id"], name="Lancers", leader=mara["id"], treasury=TREASURY)


@pytest.fixture
def make(gm, campaign):
    return lambda by=gm, status=201, design="Tollkeeper TLK-4", **details: by.post(
        "machines/", status, campaign=campaign["id"], design=design, **details
    )


@pytest.fixture
def advance(gm, campaign):
    return lambda to: gm.post(f"campaigns/{campaign['id']}/advance/", to=to)


@pytest.fixture
def gained(gm, unit):
    return lambda: gm.get(f"units/{unit['id']}/treasury/")["balance"] - TREASURY


@pytest.fixture
def contract(gm, unit):
    """With shares of salvage, repairs and losses, and no pay to blur the sums."""
    terms = {"support_kind": "both", "rows": {"salvage": 8, "support": 9, "battle_loss": 9}, "flat_fee": 0}
    offer = gm.post("contracts/", unit=unit["id"], mission="Garrison", employer="Federated Suns", **terms)
    gm.post(f"contracts/{offer['id']}/accept/", starts="3067-03-01")
    return Contract.objects.get()


@pytest.fixture
def fought(gm, campaign):
    def stage(*forces, phase="ended"):
        with changing(gm.user, UUID(campaign["id"])) as change:
            battle = change.create(Battle(campaign=change.campaign, phase=phase, **named("The ford")))
            for number, force in enumerate(forces):
                side = change.create(Side(battle=battle, number=number, **named(f"Side {number}")))
                change.create_all(
                    [Participant(battle=battle, side=side, machine_id=each["id"], number=number) for each in force]
                )
            change.describe("A battle")
        return f"battles/{battle.pk}/"

    return stage


def url(machine, verb=""):
    return f"machines/{machine['id']}/{verb}"


def test_the_opposition_is_numbered_and_secret(gm, owner, campaign, make):
    made = gm.post("machines/batch/", campaign=campaign["id"], design="tollkeeper", count=2, gunnery=3)["machines"]
    assert [each["name"] for each in made] == ["Tollkeeper TLK-4 #1", "Tollkeeper TLK-4 #2"]
    assert made[0]["crew"]["gunnery"]["quality"] == "veteran"
    assert owner.get("machines/")["results"] == []
    owner.get(url(made[0]), 404)
    make(owner, 403)


def test_a_pilots_skills_set_the_quality_and_stay_on_their_sheet(gm, owner, campaign, make, unit):
    skills = {"Gunnery/'Mech": 6}
    ace = gm.post("characters/", campaign=campaign["id"], name="Shade", kind="npc", attributes=AVERAGE, skills=skills)
    machine = make(unit=unit["id"], pilot=ace["id"])
    gunnery, piloting = machine["crew"]["gunnery"], machine["crew"]["piloting"]
    assert (gunnery["rating"], gunnery["quality"], piloting["quality"]) == (2, "elite", "green")
    assert sum(term["value"] for term in gunnery["terms"]) == 2
    assert rules_named(machine) == ["Pilot"]
    seen = owner.get(url(machine))
    assert (seen["pilot"], seen["crew"]["name"], seen["crew"]["gunnery"]["terms"]) == (None, "Unknown pilot", [])
    assert b"Shade" not in owner.browser.get(f"/{url(machine)}?_edit").content


def test_a_characters_machine_is_entered_once(owner, fellow, mara, make):
    machine = make(owner, owner=mara["id"], name="Ticket")
    (vehicle,) = owner.get("vehicles/")["results"]
    assert (vehicle["id"], vehicle["name"], machine["upkeep"]) == (machine["vehicle"], "Ticket", UPKEEP)
    assert fellow.get(url(machine))["value"] is None
    fellow.post(url(machine, "sell/"), 403)
    owner.delete(url(machine))
    assert owner.get("vehicles/")["results"] == []
    assert owner.post(url(machine, "restore/"))["vehicle"] == vehicle["id"]

    lent = owner.post("vehicles/", character=mara["id"], name="Loaner", type="BattleMech", weight="medium")
    linked = make(owner, vehicle=lent["id"])
    assert (linked["name"], linked["pilot"], linked["upkeep"]) == ("Loaner", mara["id"], 0)
    assert "vehicle" in errors(make(owner, 400, vehicle=lent["id"]))

    with changing(owner.user, UUID(machine["campaign"])) as change:
        terms = {"state": "repossessed", "date": change.today, "principal": 1, "months": 1}
        change.create(Loan(character_id=mara["id"], vehicle_id=vehicle["id"], **terms))
        change.describe("A default")
    seized = owner.get(url(machine))
    assert (seized["state"], seized["upkeep"]) == ("repossessed", 0)
    owner.post(url(machine, "sell/"), 403)


def test_a_sale_pays_once_and_a_transfer_moves_the_sheets_line(owner, mara, unit, make, gained):
    machine = make(owner=mara["id"])
    assert owner.post(url(machine, "transfer/"), unit=unit["id"])["unit"] == unit["id"]
    assert owner.get("vehicles/")["results"] == []
    owner.post(url(machine, "sell/"))
    assert gained() == NEW / 2
    owner.post(url(machine, "sell/"), 404)
    owner.post(url(machine, "restore/"), 403)


def test_matching_a_design_brings_the_damage_that_the_machine_came_with(gm, campaign):
    with changing(gm.user, UUID(campaign["id"])) as change:
        machine = change.create(Machine(campaign=change.campaign, **named("Stranger")))
        change.create(Unmatched(machine=machine, chassis="Tolkeeper", devastated=True, locations=[]))
        change.describe("A force")
    assert b"Tolkeeper" in gm.browser.get(f"/machines/{machine.pk}/").content
    gm.post(f"machines/{machine.pk}/quote/", 409)
    assert gm.patch(f"machines/{machine.pk}/", design="tollkeeper")["state"] == "wrecked"
    assert not Unmatched.objects.exists()


def test_bad_damage_saves_nothing(gm, make):
    machine, before = make(), stored_rows()
    assert "damage.head" in errors(gm.patch(url(machine, "condition/"), 400, damage={"torso": 3, "head": 13}))
    assert "criticals.wing" in errors(gm.patch(url(machine, "condition/"), 400, criticals={"wing": 1}))
    assert stored_rows() == before


def test_repairs_are_charged_once_and_mend_only_what_was_quoted(gm, owner, unit, make, advance, gained):
    machine = make(unit=unit["id"])
    owner.patch(url(machine, "condition/"), damage={"torso": 10, "head": 2}, criticals={"torso.engine": 2})
    jobs = ["damage:torso", "critical:torso.engine"]
    quote = owner.post(url(machine, "quote/"), jobs=jobs)
    assert (quote["cost"], quote["days"], quote["ready"]) == (26_250, 2, "3067-03-03")
    owner.post(url(machine, "repair/"), 409, jobs=jobs, cost=100)
    owner.post(url(machine, "repair/"), jobs=jobs, cost=26_250)
    owner.post(url(machine, "repair/"), 400, jobs=jobs)
    assert gained() == -26_250
    battle = gm.post("battles/", campaign=unit["campaign"], name="The ford")
    assert rules_named(gm.post("participants/", battle=battle["id"], side="Party", machine=machine["id"])) == [
        "Repairs"
    ]

    owner.patch(url(machine, "condition/"), damage={"torso": 17})
    advance("3067-03-02")
    before = stored_rows()
    step = advance("3067-03-03")
    done = owner.get(url(machine))
    assert (done["condition"]["damage"], done["condition"]["criticals"]) == ({"torso": 7, "head": 2}, {})
    assert (done["in_shop_until"], done["work"]) == (None, [])
    gm.undo(step)
    assert stored_rows() == before


def test_upkeep_is_paid_monthly_less_the_contracts_support(gm, unit, make, contract, advance, gained):
    make(unit=unit["id"])
    make()
    assert gm.get(f"units/{unit['id']}/treasury/")["monthly_costs"] == UPKEEP
    assert b"Upkeep of machines" in gm.browser.get(f"/units/{unit['id']}/").content
    advance("3067-03-20")
    advance("3067-04-16")
    gm.post(f"contracts/{contract.pk}/end/")
    advance("3067-06-02")
    assert contract.terms.rights.straight
    assert gained() == -3 * UPKEEP + 1.5 * UPKEEP * contract.terms.rights.straight / 100


def test_the_aftermath_feeds_the_contracts_claims(gm, owner, unit, make, contract, fought, advance, gained):
    hurt, lost, kept, sold = make(unit=unit["id"]), make(unit=unit["id"]), make(), make()
    gm.patch(url(hurt, "condition/"), damage={"torso": 8})
    for wreck in (lost, kept, sold):
        gm.patch(url(wreck, "condition/"), damage={"head": 12})
    battle, rights = fought([hurt, lost], [kept, sold]), contract.terms.rights
    ours, theirs = gm.post(f"{battle}contract/", contract=contract.pk)["sides"]
    price = (NEW * 3 / 4 - 12 * 625 - 45_000) / 2
    share = price * rights.salvage / 100
    assert theirs["machines"][0]["salvage"] == {"price": price, "proceeds": share, "buyout": price - share}
    seen = owner.get(f"{battle}aftermath/")["sides"][1]["machines"][0]
    assert (seen["machine"]["state"], seen["machine"]["value"], seen["salvage"]) == ("wrecked", None, None)
    assert b"Repair all" in owner.browser.get(f"/{battle}aftermath/").content

    before = stored_rows()
    gm.undo(gm.post(f"{battle}salvage/", machine=kept["id"]))
    assert stored_rows() == before
    owner.post(f"{battle}salvage/", 403, machine=sold["id"], sell=True)
    gm.post(f"{battle}salvage/", machine=sold["id"], sell=True)
    gm.post(f"{battle}salvage/", machine=kept["id"])
    gm.post(f"{battle}salvage/", 409, machine=kept["id"], sell=True)
    owner.post(f"{battle}write-off/", machine=lost["id"])
    owner.post(f"{battle}repair-all/", side=ours["id"], cost=5_000)
    owner.post(f"{battle}repair-all/", 409, side=ours["id"])

    assert gained() == -(price - share) - 45 * 50 - 5_000
    assert list(contract.claims.order_by("number").values_list("kind", "cost", "status")) == [
        ("salvage", price * 100, "due"),
        ("salvage", price * 100, "settled"),
        ("battle loss", NEW * 100, "waiting"),
        ("technical", 5_000_00, "waiting"),
    ]
    assert owner.get(url(kept))["in_shop_until"] == "3067-03-03"
    owner.post(url(kept, "cancel-work/"), 409)
    advance("3067-03-03")
    assert gained() == share - (price - share) - 45 * 50 - 5_000


def test_salvage_is_paid_for_once_it_is_hauled_in(gm, unit, make, fought, advance, gained):
    prize = make()
    gm.post(f"{fought([prize])}salvage/", machine=prize["id"], unit=unit["id"], sell=True)
    advance("3067-03-02")
    assert gained() == 0
    advance("3067-03-03")
    advance("3067-03-09")
    assert gained() == NEW / 2


def test_work_that_is_called_off_leaves_nobody_richer(gm, unit, make, contract, gained):
    machine = make(unit=unit["id"])
    gm.patch(url(machine, "condition/"), damage={"torso": 8})
    assert gm.post(url(machine, "repair/"))["value"] == NEW
    before = stored_rows()
    called_off = gm.post(url(machine, "cancel-work/"))
    assert (called_off["state"], gained(), contract.claims.get().status) == ("damaged", 0, "withdrawn")
    gm.undo(called_off)
    assert stored_rows() == before

    for holder in (None, unit["id"]):
        gm.post(url(machine, "transfer/"), unit=holder)
    paid = gained()
    gm.post(url(machine, "cancel-work/"))
    assert gained() == paid < 0


def test_worth_that_a_player_adds_for_nothing_goes_before_the_gm(owner, unit, make):
    machine = make(owner, unit=unit["id"], paid=NEW)
    owner.patch(url(machine, "condition/"), damage={"torso": 8})
    assert not Breach.objects.filter(rule="Hangar").exists()
    owner.post(url(machine, "repair/"))
    owner.patch(url(machine, "condition/"), damage={"torso": 0})
    owner.post(url(machine, "sell/"), price=NEW)
    owner.patch(url(make(owner, unit=unit["id"], design="rifle-squad")), design="tollkeeper")
    assert Breach.objects.filter(rule="Hangar").count() == 4


def test_nothing_leaves_a_battle_that_is_still_fought(gm, unit, make, fought):
    ours, theirs = make(unit=unit["id"]), make()
    battle = fought([ours], [theirs], phase="fire")
    gm.post(url(ours, "sell/"), 409)
    gm.post(f"{battle}salvage/", 409, machine=theirs["id"])


@pytest.mark.one_database
def test_queries_do_not_grow_with_the_machines(gm, campaign, mara, unit, make):
    def queries():
        with CaptureQueriesContext(connection) as made:
            assert gm.browser.get(f"/campaigns/{campaign['id']}/hangar/").status_code == 200
            gm.get("machines/")
        return len(made)

    make(unit=unit["id"], pilot=mara["id"])
    queries()
    few = queries()
    make(owner=mara["id"], pilot=mara["id"])
    make(unit=unit["id"], pilot=mara["id"])
    assert queries() == few
