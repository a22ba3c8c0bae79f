import io
from datetime import date, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pypdf import PdfReader

from core.ledger.models import Line
from tests.support import errors, rules_named, stored_rows

ROWS = {"command": 5, "overhead": 7, "salvage": 5, "support": 5, "battle_loss": 5, "transport": 5}


@pytest.fixture
def warriors(gm, unit):
    return f"personnel/{gm.get('personnel/')['results'][0]['id']}/"


@pytest.fixture
def leader(gm, owner, campaign, unit):
    captain = owner.post("characters/", name="Captain", campaign=campaign["id"])
    gm.patch(f"units/{unit['id']}/", leader=captain["id"], open_books=False)
    return owner


@pytest.fixture
def offer(gm, unit):
    """Writes an offer, and gives its address."""
    usual = {"mission": "Objective Raid", "employer": "Federated Suns", "rows": ROWS, "support_kind": "both"}
    return lambda **more: f"contracts/{gm.post('contracts/', unit=unit['id'], **usual | more)['id']}/"


def id_of(url):
    return url.split("/")[1]


def ledger(*categories):
    lines = Line.objects.filter(category__in=categories).order_by("number")
    return [(str(line.date), line.amount / 100) for line in lines]


def test_an_early_finish_pays_the_balance_once_and_can_be_undone(gm, unit, offer, advance):
    job = offer(months=6)
    gm.post(job + "accept/", payment="monthly")
    advance("3067-05-01")
    before = stored_rows()
    preview = gm.post(job + "preview-end/")
    assert (preview["pay"], preview["reputation_xp"], stored_rows()) == (288_000, 22, before)

    gm.undo(gm.post(job + "end/"))
    assert stored_rows() == before

    gm.post(job + "end/", outcome="success")
    gm.post(job + "end/", 409, outcome="success")
    advance("3068-01-01")
    assert ledger("contract") == [("3067-04-01", 72_000), ("3067-05-01", 72_000), ("3067-05-01", 288_000)]
    assert gm.get(f"units/{unit['id']}/")["reputation_xp"] == 322


def test_month_ends_and_a_leap_day_pay_the_flat_fee_exactly_however_time_is_cut(gm, unit, offer, advance):
    gm.post("personnel/", unit=unit["id"], role="Technician", count=3)
    advance("3068-01-30")
    job = offer(flat_fee=100_000)
    gm.post(job + "accept/", starts="3068-01-31")
    whole = advance("3068-09-01")
    at_once = ledger("contract", "refund")
    assert ledger("contract") == [("3068-02-29", 33_333.33), ("3068-03-31", 33_333.33), ("3068-04-30", 33_333.34)]
    assert [amount for _, amount in ledger("refund")] == [32.9, 23.23, 1020, 720, 1020, 720, 986, 696]
    assert "has run its term" in str(whole)

    gm.undo(whole)
    for days in (1, 2, 17, 30, 31, 61, 75, 91, 215):
        advance(date(3068, 1, 30) + timedelta(days))
    assert ledger("contract", "refund") == at_once
    assert gm.get(job)["status"] == "active"


def test_an_offer_follows_the_roster_until_signing_and_padding_goes_to_the_gm(gm, leader, unit, offer):
    job, other = offer(), offer()
    extra = leader.post("personnel/", unit=unit["id"], role="MechWarrior", count=4)
    assert leader.get(job)["monthly_pay"] == 96_000
    assert rules_named(leader.post(job + "accept/")) == ["Payroll"]
    leader.post(job + "accept/", 409)

    leader.delete(f"personnel/{extra['id']}/")
    assert gm.get(job)["monthly_pay"] == 96_000
    assert gm.patch(job, payroll=18_000)["monthly_pay"] == 72_000
    assert rules_named(leader.post(other + "accept/")) == ["Two contracts"]


def test_an_empty_roster_is_explained_and_bad_input_names_its_cause(gm, warriors, offer):
    job = offer()
    assert "in the past" in errors(gm.post(job + "accept/", 400, starts="3067-02-28"))["starts"]
    assert set(errors(gm.patch(job, 400, flat_fee=-1, multiplier=-1, months=0, rows={"command": 14}))) == {
        *("flat_fee", "multiplier", "months", "rows.command")
    }
    assert "cannot pay more" in str(gm.patch(job, 400, flat_fee=10**12, combat_bonus=10, saw_combat=True))

    gm.delete(warriors)
    signed = gm.post(job + "accept/")
    assert signed["total_pay"] == 0
    assert "payroll, which is 0" in signed["warnings"][0]["text"]


def test_the_gm_rewrites_an_offer_and_it_lapses_or_is_declined(gm, offer, advance):
    job = offer(expires="3067-04-01")
    dice = {"employer_terms": 5, "command": [6, 6]}
    new = gm.patch(
        job, mission="Retainer", employer="Corporation", employer_name="Irian", reroll=["command"], dice=dice
    )
    assert (new["name"], new["multiplier"], new["months"]) == ("Retainer for Irian", 3.8, 12)
    assert (new["terms"]["command"]["row"], new["combat_bonus"]) == (7, 15)
    assert gm.patch(job, multiplier=2.5, saw_combat=True)["monthly_pay"] == 51_750
    assert gm.patch(job, mission="Garrison", border=True, multiplier=None)["monthly_pay"] == 69_300

    advance("3067-04-01")
    assert "has lapsed" in str(gm.post(job + "accept/", 409))
    assert gm.patch(job, expires="3067-05-01")["status"] == "offered"
    assert gm.post(job + "decline/")["status"] == "declined"
    gm.delete(job)
    assert gm.get("contracts/")["count"] == 0


@pytest.mark.one_database
def test_the_offer_form_makes_a_covert_mission_covert_unless_told_otherwise(gm, unit):
    for covert in ("", "false"):
        gm.submit(
            "/contracts/new/", {"unit": unit["id"], "mission": "espionage", "employer": "noble", "covert": covert}
        )
    assert [each["multiplier"] for each in gm.get("contracts/")["results"]] == [4.6, 4.9]
    assert "By mission" in gm.browser.get(f"/units/{unit['id']}/contracts/?_write").text


def test_milestones_are_released_once_and_an_extension_is_paid_or_not(gm, offer, advance):
    job = offer()
    gm.post(job + "accept/", payment="milestones", milestones=["Landing", "Depot burnt"])
    advance("3067-06-01")
    assert gm.post(job + "release/", milestone=1)["paid"] == 108_000
    gm.post(job + "release/", 409, milestone=1)
    assert "108,000" in errors(gm.post(job + "release/", 400, milestone=2, amount=108_001))["amount"]

    assert gm.post(job + "extend/", months=1)["total_pay"] == 288_000
    late = gm.post(job + "extend/", months=2, paid=False)
    assert (late["total_pay"], late["ends"]) == (288_000, "3067-09-01")
    assert gm.post(job + "end/", outcome="breach", pay=-8_000)["reputation_xp"] == -97
    assert [amount for _, amount in ledger("contract")] == [108_000, -8_000]


def test_a_late_extension_makes_up_the_refunds_of_the_days_between(gm, offer, advance):
    job = offer(months=1)
    gm.post(job + "accept/", starts="3067-03-16")
    advance("3067-06-11")
    before = stored_rows()
    gm.undo(gm.patch(job, months=2))
    assert stored_rows() == before

    gm.post(job + "extend/", months=3)
    advance("3067-08-01")
    assert [amount for _, amount in ledger("refund")] == [464.52, 450, 450, 900, 900, 435.48]
    assert gm.get(job)["paid"] == 288_000


def test_a_loss_counts_for_only_one_of_two_contracts_in_a_row(gm, warriors, offer, advance):
    def lose(count):
        gm.post(warriors + "set-status/", status="dead", count=count)

    first, second, third = offer(), offer(), offer()
    gm.post(first + "accept/")
    advance("3067-06-01")
    lose(2)
    gm.post(second + "accept/")
    assert gm.post(first + "preview-end/")["lost"] == 2
    gm.post(first + "end/")
    lose(1)
    gm.post(third + "accept/", starts="3067-09-01")
    advance("3067-09-05")
    lose(4)
    assert [gm.post(job + "preview-end/")["lost"] for job in (second, third)] == [1, 4]


def test_a_player_who_signs_for_earlier_pay_or_overdraws_into_a_purse_needs_the_gm(gm, leader, unit, offer):
    assert rules_named(leader.post(offer(payment="end") + "accept/", payment="monthly")) == ["Payment"]

    books = f"units/{unit['id']}/"
    payout = {"character": gm.get(books)["leader"], "direction": "out"}
    assert "0.01 C-bills short" in errors(leader.post(books + "transfer/", 403, **payout, amount=100_000.01))[None]
    leader.post(books + "share-profits/", 403, amount=120_000)
    leader.post(books + "transfer/", **payout, amount=100_000)
    assert rules_named(gm.post(books + "transfer/", **payout, amount=1)) == ["Funds"]


def test_a_running_contract_that_is_put_right_still_pays_its_total(gm, offer, advance):
    job = offer(months=4)
    gm.post(job + "accept/", payment="milestones")
    gm.post(job + "release/", milestone=1, amount=72_000)
    gm.patch(job, payment="monthly")
    advance("3067-05-01")
    gm.patch(job, multiplier=5)
    advance("3068-01-01")
    assert ledger("contract") == [
        *(("3067-03-01", 72_000), ("3067-05-01", 72_000)),
        *(("3067-06-01", 108_000), ("3067-07-01", 108_000)),
    ]


def test_a_players_claim_waits_and_battle_losses_fall_due_after_six_months(gm, leader, offer, advance):
    job = offer(months=12)
    leader.post(job + "accept/", escrow=True, payment="end")
    trip = {"contract": id_of(job), "kind": "charter", "cost": 10_000, "post_cost": True}
    assert leader.post("claims/preview/", **trip)["amount"] == 3_500
    claim = f"claims/{leader.post('claims/', **trip)['id']}/"
    leader.post(claim + "approve/", 403)
    assert ledger("transport", "refund") == [("3067-03-01", -10_000)]
    assert gm.post(claim + "approve/")["status"] == "paid"
    gm.post(claim + "approve/", 409)

    gm.post("claims/", contract=id_of(job), kind="salvage", cost=50_000, sell=True)
    assert gm.post("claims/", contract=id_of(job), kind="salvage", cost=50_000)["status"] == "settled"
    assert ledger("salvage") == [("3067-03-01", 10_000)]

    advance("3067-03-31")
    kept, _ = (gm.post("claims/", contract=id_of(job), kind="battle loss", cost=cost) for cost in (5_000, 70_000))
    gm.post(f"claims/{kept['id']}/withhold/")
    advance("3067-10-15")
    assert [line for line in ledger("refund") if line[1] != 900] == [("3067-03-01", 3_500), ("3067-09-30", 14_000)]
    ended = gm.post(job + "end/")
    assert (ended["status"], ended["paid"]) == ("employer breach", 864_000)


def test_losses_come_from_the_roster_and_signing_again_counts_once(gm, unit, warriors, offer, advance):
    job = offer(follow_on=True)
    gm.post(job + "accept/")
    advance("3067-04-16")
    gm.patch(warriors, status="missing")
    assert gm.post(job + "preview-end/")["lost"] == 12
    assert gm.post(job + "end/", lost=1)["reputation_xp"] == -18
    assert ledger("refund") == [("3067-04-01", 900), ("3067-04-16", 450)]

    (assault,) = gm.get("contracts/?status=offered")["results"]
    assert assault["name"] == "Planetary Assault for Federated Suns"
    for each in (f"contracts/{assault['id']}/", offer()):
        gm.post(each + "accept/")
    assert gm.get(f"units/{unit['id']}/")["reputation_xp"] == 286


def test_secrets_and_hidden_things_reach_no_player(gm, leader, fellow, outsider, campaign, unit, offer):
    job, hidden = offer(secret_clauses="Zebra clause", notes="Burn the *depot*"), offer(mission="Sabotage", hidden=True)
    gm.patch(job, gm_notes="Zebra note")
    leader.post(job + "accept/")
    gm.post(job + "encounters/", name="Zebra ambush", hidden=True)
    fight = gm.post("encounters/", campaign=campaign["id"], name="Depot")
    gm.post(job + "link/", encounter=fight["id"])

    pages = [f"/{job}?_edit&_end", f"/{job}?_claim", f"/encounters/{fight['id']}/"]
    seen = "".join(leader.browser.get(page).text for page in pages)
    seen += str([leader.get(path) for path in ("contracts/", job + "encounters/", "journal/")])
    seen += PdfReader(io.BytesIO(gm.call("GET", job + "handout/").content)).pages[0].extract_text()
    assert ("Zebra" in seen, "Sabotage" in seen, seen.count("Burn the *depot*")) == (False, False, 4)
    assert gm.browser.get(f"/{job}").text.count("Zebra") == 4
    assert f"/{job}" in leader.browser.get(pages[-1]).text
    assert f"/{job}" not in fellow.browser.get(pages[-1]).text

    leader.get(hidden, 404)
    leader.patch(job, 403, multiplier=9)
    leader.post(job + "end/", 403)
    fellow.get(job, 404)
    outsider.get(job, 404)
    gm.patch(f"units/{unit['id']}/", open_books=True)
    assert fellow.get("contracts/")["count"] == 1
    fellow.post("claims/", 403, contract=id_of(job), kind="charter", cost=1)


@pytest.mark.one_database
def test_queries_do_not_grow_with_contracts_claims_or_time(gm, offer, advance):
    def queries(job):
        with CaptureQueriesContext(connection) as made:
            gm.get("contracts/")
            gm.get("claims/")
            assert gm.browser.get(f"/{job}?_end").status_code == 200
        return len(made)

    def signed():
        gm.post((job := offer(months=24)) + "accept/")
        gm.post("claims/", contract=id_of(job), kind="battle loss", cost=100)
        return job

    queries(job := signed())
    few = queries(job)
    signed(), signed(), advance("3068-03-01")
    assert queries(job) == few
