import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.identity.models import Breach
from tests.support import errors, rules_named, stored_rows

# At Galatea the three checks stand at +11, +10 and +6 against 9.
TWO_OFFERS = {"offers": 3, "employer": 8, "mission": 10, "employer_2": 3, "independent_2": 11, "mission_2": 7}


def terms(check):
    return {term["label"]: term["value"] for term in check["modifiers"]}


def test_the_odds_use_the_leaders_own_skill_traits_and_edge(owner, fellow, outsider, unit):
    choices = {"unit": unit["id"], "hall": "galatea", "connections": True, "steer": "down", "edge": 1}
    odds = owner.post("hunts/odds/", **choices)

    assert terms(odds["offers"]) == {
        "Protocol/FedSuns": 2,
        "Gregarious": 1,
        "1 Edge burned": 2,
        "Galatea": 4,
        "BattleMechs": 1,
        "Unit Reputation": 3,
        "Connections": 4,
    }
    assert (odds["employer"]["modifier"], odds["mission"]["modifier"]) == (11, 4)
    assert odds["chances"][0] == {"offers": 0, "chance": 1 / 36}
    assert terms(owner.post("hunts/odds/", unit=unit["id"], skill="Protocol/Clan")["offers"])["Untrained"] == -4
    assert "Protocol" in errors(owner.post("hunts/odds/", 400, unit=unit["id"], skill="Running"))["skill"]
    fellow.post("hunts/odds/", 403, **choices)
    outsider.post("hunts/", 404, **choices)


def test_a_search_rolls_each_offer_keeps_the_rolls_and_is_undone_whole(gm, owner, fellow, leader, unit):
    before = stored_rows()
    hunt = owner.post("hunts/", unit=unit["id"], hall="Galatea", dice=TWO_OFFERS | {"special_2": 8})

    raid, recon = hunt["offers"]
    assert (hunt["margin"], raid["name"], recon["name"]) == (
        5,
        "Objective Raid for Federated Suns",
        "Recon for Corporation",
    )
    assert [step["outcome"] for step in recon["steps"]] == ["Independent", "Corporation", "Special", "Recon"]
    assert (recon["follow_on"], recon["covert"]) == (True, False)
    contract = owner.get(f"contracts/{raid['id']}/")
    assert (contract["monthly_pay"], contract["expires"]) == (72_000, "3067-04-01")
    assert owner.post("hunts/odds/", unit=unit["id"])["hall"] == "Galatea"
    page = f"/units/{unit['id']}/contracts/"
    assert "Gregarious" in owner.browser.get(page).text
    assert "Gregarious" not in f"{fellow.get('hunts/')}{fellow.get('journal/')}{fellow.browser.get(page).text}"
    gm.undo(hunt)
    assert stored_rows() == before


def test_a_second_search_or_one_under_contract_goes_before_the_gm(gm, owner, leader, unit, offer):
    first = owner.post("hunts/", unit=unit["id"], edge=1, dice={"offers": 2})
    gm.post(f"{offer}accept/")
    second = owner.post("hunts/", unit=unit["id"], dice={"offers": 2})

    assert (first["offers"], first["warnings"]) == ([], [])
    assert rules_named(second) == ["Looking for work"] * 2
    assert "3 is left" in errors(owner.post("hunts/odds/", 400, unit=unit["id"], edge=4))["edge"]
    assert Breach.objects.filter(rule="Looking for work").count() == 2
    for pick in ({"margin": 13}, {"employer": "Corporation"}, {"margins": {"mission": 7}}, {"dice": {"salvage_2": 12}}):
        owner.post("hunts/", 403, unit=unit["id"], **pick)
    refused = gm.post("hunts/", 400, unit=unit["id"], offers=2, dice={"employer_2": [7, 1]})
    assert "dice.employer_2" in errors(refused)


def test_a_gm_picks_results_for_a_unit_with_no_leader(gm, campaign):
    unit = gm.post("units/", campaign=campaign["id"], name="Strays")["id"]
    hunt = gm.post("hunts/", unit=unit, margin=3, employer="Corporation", margins={"mission": 11, "mission_2": 2})

    paired, covert = hunt["offers"]
    assert (paired["mission"], paired["other_mission"], covert["covert"]) == ("Cadre Duty", "Garrison", True)
    gm.patch(f"contracts/{paired['id']}/", mission="Garrison")
    page = gm.browser.get(f"/units/{unit}/contracts/").text
    assert "Make it Cadre Duty" in page
    assert "the payroll, which is 0" in page


def test_halls_are_added_changed_and_hidden_by_the_gm(gm, owner, campaign, unit):
    def halls():
        return {each["name"]: each["offers"] for each in owner.post("hunts/odds/", unit=unit["id"])["halls"]}

    gm.post("halls/", campaign=campaign["id"], name="Outreach", offers=5)
    galatea = gm.post("halls/", campaign=campaign["id"], name="galatea", offers=1)
    gm.post("halls/", campaign=campaign["id"], name="Fletcher", hidden=True)

    assert (galatea["name"], galatea["employers"]) == ("Galatea", 3)
    assert [halls().get(name) for name in ("Outreach", "Galatea", "Fletcher")] == [5, 1, None]
    assert owner.get("halls/")["count"] == 2
    owner.post("hunts/", 400, unit=unit["id"], hall="Fletcher")
    owner.patch(f"halls/{galatea['id']}/", 403, offers=9)
    gm.post("halls/", 400, campaign=campaign["id"], name="No Hall", hidden=True)
    assert "As in the book" in gm.browser.get(f"/campaigns/{campaign['id']}/halls/").text
    gm.delete(f"halls/{galatea['id']}/")
    assert halls()["Galatea"] == 4


def test_the_calendar_tells_an_idle_unit_once_however_long_the_step(gm, campaign, unit, offer):
    def advance(to):
        step = gm.post(f"campaigns/{campaign['id']}/advance/", to=to)
        return [
            [each["text"] for each in step[part] if "Lancers can look" in each["text"] or "to answer" in each["text"]]
            for part in ("events", "decisions")
        ]

    look, answer = "Grey Lancers can look for work", "Grey Lancers has 1 offer to answer"
    assert advance("3069-03-01") == [[look], [look, answer]]
    gm.post("hunts/", unit=unit["id"], offers=0)
    assert advance("3069-03-09") == [[], [answer]]
    gm.post(f"{offer}accept/")
    assert advance("3069-05-01") == [[], []]


@pytest.mark.one_database
def test_the_tab_takes_no_more_queries_for_more_offers(gm, unit):
    def queries(offers):
        gm.post("hunts/", unit=unit["id"], offers=offers)
        with CaptureQueriesContext(connection) as made:
            assert gm.browser.get(f"/units/{unit['id']}/contracts/?_look").status_code == 200
            gm.get("hunts/")
        return len(made)

    gm.browser.get("/")
    assert queries(1) == queries(6)


def test_the_best_of_each_row_is_marked_by_what_it_grants(gm, owner, unit, offer):
    rows = {"command": 7, "overhead": 3, "salvage": 9, "support": 5, "transport": 5}
    job = {"unit": unit["id"], "mission": "Garrison", "employer": "Lyran Commonwealth", "support_kind": "straight"}
    gm.post("contracts/", rows=rows, **job)
    gm.post("contracts/", hidden=True, multiplier=90, **job)

    raid, garrison = owner.browser.get(f"/units/{unit['id']}/contracts/").context["compared"]
    assert raid.best == {"monthly", "monthly_profit", "overhead"}
    assert garrison.best == {"total", "profit", "salvage"}
