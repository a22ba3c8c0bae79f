import io

import openpyxl
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pypdf import PdfReader

from campaigns.units.models import Unit
from core.journal.change import changing
from core.ledger import downloads
from core.ledger.models import Category
from core.ledger.services import Books
from tests.support import errors, rules_named, stored_rows


def recruit(person, gm, campaign, name):
    """A character in play, with 1,000 C-bills."""
    character = person.post("characters/", name=name, campaign=campaign["id"])
    gm.post(f"characters/{character['id']}/approve/")
    return character


@pytest.fixture
def leader(owner, gm, campaign):
    return recruit(owner, gm, campaign, "Ilya Brandt")


@pytest.fixture
def unit(gm, campaign, leader):
    unit = gm.post("units/", campaign=campaign["id"], name="Grey Lancers", leader=leader["id"], treasury=100_000)
    return unit | {"api": f"units/{unit['id']}/", "page": f"/units/{unit['id']}/treasury/"}


def enlist(gm, unit, **row):
    return gm.post("personnel/", unit=unit["id"], **{"role": "MechWarrior"} | row)


def purse(person, character):
    return person.get(f"characters/{character['id']}/purse/")["results"][0]


def amounts(person, unit, query=""):
    return [line["amount"] for line in person.get(f"{unit['api']}ledger/?{query}")["results"]]


def fill(gm, unit, count):
    row = Unit.objects.get(pk=unit["id"])
    with changing(gm.user, row.campaign_id) as change:
        books = Books()
        for number in range(count):
            books.post(row.account_id, -100, f"Bolt {number}", Category.TECHNICAL, row.campaign.date)
        books.save(change)
        change.describe("Bolts")


def test_the_leader_spends_and_only_a_gm_enters_income(gm, owner, fellow, outsider, unit):
    ledger = unit["api"] + "ledger/"
    spent = owner.post(ledger, amount="−1,500.25", reason="Coolant", category="technical")
    assert (spent["number"], spent["balance"], spent["date"]) == (2, 98_499.75, "3067-03-01")
    owner.post(ledger, 403, amount=1, reason="Found")
    assert gm.post(ledger, amount=500, reason="Bounty")["balance"] == 98_999.75
    assert errors(gm.post(ledger, 400, amount=0, reason="Air")) == {"amount": "It cannot be 0."}
    assert "cannot pass" in str(gm.post(ledger, 400, amount=10**12, reason="Star League cache"))
    assert "category" in errors(gm.post(ledger, 400, amount=5, reason="One-sided", category="transfer"))

    for person in (fellow, outsider):
        for route in ("ledger/", "treasury/", "ledger.csv", "ledger.xlsx", "ledger.pdf"):
            person.get(unit["api"] + route, 404)
        assert person.browser.get(unit["page"]).status_code == 404
    gm.patch(unit["api"], open_books=True)
    assert amounts(fellow, unit) == [500, -1500.25, 100_000]
    fellow.post(ledger, 403, amount=-1, reason="Beer")

    assert rules_named(owner.post(ledger, amount=99_000, direction="out", reason="A DropShip")) == ["Funds"]
    assert [each["name"] for each in gm.get("characters/?status=waiting")["results"]] == ["Ilya Brandt"]


def test_a_line_is_reversed_once_and_drops_out_of_the_totals(gm, owner, unit):
    reverse = unit["api"] + "reverse-line/"
    wrong = owner.post(unit["api"] + "ledger/", amount=-5000, reason="Armor", category="technical")
    owner.post(reverse, 403, number=wrong["number"])
    reversal = gm.post(reverse, number=wrong["number"])
    assert (reversal["amount"], reversal["balance"], reversal["reverses"]) == (5000, 100_000, 2)
    assert [line["reversed"] for line in gm.get(unit["api"] + "ledger/")["results"]] == [False, True, False]
    assert gm.get(unit["api"] + "treasury/")["categories"] == [{"category": "opening", "received": 100_000, "spent": 0}]
    gm.post(reverse, 409, number=2)
    gm.post(reverse, 409, number=3)
    gm.post(reverse, 400, number=4)
    gm.undo(reversal)
    assert gm.post(reverse, number=2)["number"] == 3


def test_money_moves_between_purse_and_treasury_in_one_step(gm, owner, fellow, campaign, unit, leader):
    yuki, transfer = recruit(fellow, gm, campaign, "Yuki Tanaka"), unit["api"] + "transfer/"
    fellow.post(transfer, 404, character=yuki["id"], direction="in", amount=400)
    enlist(gm, unit, character=yuki["id"])
    before = stored_rows()
    paid = fellow.post(transfer, character=yuki["id"], direction="in", amount=400, reason="Dues")
    assert (paid["reason"], paid["balance"]) == ("To Grey Lancers: Dues", 600)  # and not the treasury's
    assert owner.get(unit["api"] + "ledger/")["results"][0]["reason"] == "From Yuki Tanaka: Dues"
    gm.post(unit["api"] + "reverse-line/", 409, number=2)
    fellow.undo(paid)
    assert stored_rows() == before

    gear = fellow.browser.get(f"/characters/{yuki['id']}/gear/").text
    assert "Pay in to the treasury of Grey Lancers" in gear
    fellow.post(transfer, 403, character=yuki["id"], direction="out", amount=1)
    owner.post(transfer, 403, character=yuki["id"], direction="in", amount=1)
    owner.post(transfer, 400, character=leader["id"], direction="in", amount=-1)
    assert owner.post(transfer, character=yuki["id"], direction="out", amount=0.5)["balance"] == 99_999.5
    assert rules_named(fellow.post(transfer, character=yuki["id"], direction="in", amount=1001)) == ["Funds"]
    assert (purse(fellow, yuki)["balance"], gm.get(unit["api"])["treasury"]) == (-0.5, 101_000.5)

    draft = owner.post("characters/", name="Cousin", campaign=campaign["id"])
    assert rules_named(owner.post(transfer, character=draft["id"], direction="in", amount=1)) == ["Starting money"]


def test_profit_shares_are_exact_and_reach_the_purses(gm, owner, unit, leader):
    own = enlist(gm, unit, character=leader["id"], salary=3000)
    enlist(gm, unit, count=2)
    enlist(gm, unit, name="Ghost", status="dead")
    preview, share = unit["api"] + "preview-shares/", unit["api"] + "share-profits/"

    def cuts(**terms):
        return [(cut["each"], cut["amount"]) for cut in owner.post(preview, **terms)["shares"]]

    assert cuts(amount=1000, method="pay") == [(500, 500), (250, 500)]
    assert cuts(amount=1000, shares={own["id"]: 3}, others=0.5) == [(750, 750), (125, 250)]
    assert "amount" in errors(owner.post(preview, 400, amount=5, reserve=5))
    assert "reserve" in errors(owner.post(share, 400, reserve=100_000))
    assert "too little" in errors(owner.post(share, 400, amount=0.02))["amount"]
    assert "Share out 999.99" in owner.browser.get(unit["page"], {"_panel": "shares", "reserve": "99,000"}).text

    before = stored_rows()
    shared = owner.post(share, reserve=99_000)
    assert (shared["paid"], shared["remainder"], shared["treasury"]) == (999.99, 0.01, 99_000.01)
    assert amounts(owner, unit, "category=share") == [-666.66, -333.33]
    assert purse(owner, leader)["balance"] == 1333.33
    owner.undo(shared)
    assert stored_rows() == before


def test_a_hidden_npc_is_paid_without_being_named(gm, owner, campaign, unit):
    spy = gm.post("characters/", name="Agent Vesper", campaign=campaign["id"], kind="npc")
    enlist(gm, unit, character=spy["id"])
    gm.patch(unit["api"], open_books=True)
    had = purse(gm, spy)["balance"]
    gm.post(unit["api"] + "transfer/", character=spy["id"], direction="out", amount=7)
    owner.post(unit["api"] + "transfer/", 400, character=spy["id"], direction="out", amount=7)
    shared = owner.post(unit["api"] + "share-profits/", amount=100)
    assert purse(gm, spy)["balance"] == had + 107
    pages = [owner.browser.get(unit["page"], {"_panel": name, "amount": 5}).text for name in ("shares", "transfer")]
    assert "Vesper" not in str([shared, pages, owner.get("journal/")])


def test_the_ledger_is_filtered_summed_and_charted_by_period(gm, campaign, unit):
    enlist(gm, unit, count=12)
    gm.post(unit["api"] + "ledger/", amount=-250, reason="Zoë's =bar tab")
    gm.post(f"campaigns/{campaign['id']}/advance/", to="3067-05-01")
    april = gm.get(unit["api"] + "treasury/?since=3067-03-31&until=2 April 3067")
    assert (april["balance"], april["monthly_costs"], april["months_of_cash"]) == (61_950, 18_900, 3)
    assert [(each["category"], each["spent"]) for each in april["categories"]] == [("wages", 18_000), ("overhead", 900)]
    assert [day["balance"] for day in april["history"]] == [99_750, 80_850, 80_850]
    assert amounts(gm, unit, "search=ZOE") == [-250]
    assert amounts(gm, unit, "category=overhead&since=3067-04-02") == [-900]
    assert amounts(gm, unit, "ordering=number&page_size=2&page=2") == [-18_000, -900]
    assert "until" in errors(gm.get(unit["api"] + "ledger/?since=3067-04-02&until=3067-04-01", 400))
    assert "no such day" in gm.browser.get(unit["page"], {"since": "3067-02-30"}).text


@pytest.mark.parametrize(("payment", "months"), [("monthly", 12), ("end", 1)])
def test_a_running_contract_adds_months_of_cash_if_it_pays_in_time(gm, unit, payment, months):
    enlist(gm, unit, count=12)
    gm.post(unit["api"] + "ledger/", amount=-80_000, reason="Repairs")
    terms = {"mission": "Garrison Duty", "employer": "Federated Suns", "months": 3, "flat_fee": 216_000}
    job = gm.post("contracts/", unit=unit["id"], dice={"overhead": [1, 1]}, **terms)
    assert gm.get(unit["api"] + "treasury/")["expected"] == 0
    gm.post(f"contracts/{job['id']}/accept/", payment=payment)
    shown = gm.get(unit["api"] + "treasury/")
    assert (shown["expected"], shown["months_of_cash"], shown["months_with_contracts"]) == (216_000, 1, months)
    assert f"1 month of cash, {months} with the contract" in gm.browser.get(unit["page"]).text


def test_the_filtered_ledger_downloads_in_three_formats(gm, unit, monkeypatch):
    fill(gm, unit, 90)
    gm.post(unit["api"] + "ledger/", amount=-2.5, reason="=1+1 #panic()", category="fee")
    assert gm.call("GET", unit["api"] + "ledger.csv?category=fee").content.decode("utf-8-sig").splitlines() == [
        "Line,Date,Reason,Category,Amount,Balance",
        "92,3067-03-01,'=1+1 #panic(),Fees,-2.50,99907.50",
    ]
    book = openpyxl.load_workbook(io.BytesIO(gm.browser.get(f"/{unit['api']}ledger.xlsx?search=bolt").content))
    assert [row[4] for row in book.active.values] == ["Amount", *[-1] * 90]

    monkeypatch.setattr(downloads, "MOST_PRINTED", 80)
    pdf = PdfReader(io.BytesIO(gm.call("GET", unit["api"] + "ledger.pdf?paper=letter").content))
    first, last = (page.extract_text() for page in pdf.pages)
    assert pdf.pages[0].mediabox.width == 612
    assert "the latest 80 of 92 lines" in first
    assert "Balance" in last
    assert "=1+1 #panic()" in last


def test_the_page_never_counts_sums_or_skips_through_the_ledger(gm, campaign, unit):
    def queries(**query):
        with CaptureQueriesContext(connection) as captured:
            assert gm.browser.get(unit["page"], query).status_code == 200
        return [each["sql"] for each in captured]

    gm.post(f"campaigns/{campaign['id']}/advance/", to="3067-03-10")
    queries()
    short = queries()
    fill(gm, unit, 300)
    assert len(queries()) == len(queries(page=5)) == len(short) <= 22
    for sql in [*queries(page=5), *queries(since="3067-03-02", until="3067-03-20", page=5)]:
        assert "core_line" not in sql or not any(word in sql for word in ("COUNT(", "SUM(", "OFFSET"))
