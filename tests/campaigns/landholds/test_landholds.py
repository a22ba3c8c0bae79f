import json
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support import errors, rules_named, stored_rows

AVERAGE = dict.fromkeys(["STR", "BOD", "RFL", "DEX", "INT", "WIL", "CHA", "EDG"], 4)


@pytest.fixture
def npc(gm, campaign):
    def make(name, **details):
        return gm.post("characters/", campaign=campaign["id"], name=name, kind="npc", attributes=AVERAGE, **details)

    return make


@pytest.fixture
def josef(owner, campaign):
    """Administration +2 and Title +3, so that a quiet year's margin is the dice less 3."""
    build = {"attributes": AVERAGE, "skills": {"Administration": 2}, "traits": {"Title": 7, "Property": 7, "Wealth": 1}}
    return owner.post("characters/", campaign=campaign["id"], name="Josef", **build)


@pytest.fixture
def land(gm, campaign, josef):
    return gm.post("landholds/", campaign=campaign["id"], holder=josef["id"], name="Highmoor")


@pytest.fixture
def advance(gm, campaign):
    return lambda to, **dice: gm.post(f"campaigns/{campaign['id']}/advance/", to=to, dice=dice)


def url(land, verb=""):
    return f"landholds/{land['id']}/{verb}"


def page(person, land, query=""):
    reply = person.browser.get(f"/{url(land)}{query}")
    assert reply.status_code == 200
    return reply.content.decode()


def incomes(person, character):
    lines = person.get(f"characters/{character['id']}/purse/")["results"]
    return sorted((line["date"], line["amount"]) for line in lines if line["reason"].startswith("Income from"))


def reputation(gm, character):
    return sum(trait["tp"] for trait in gm.sheet(character)["traits"] if trait["name"] == "Reputation")


def test_a_gm_grants_what_the_traits_suggest_and_only_the_holder_sees_it(gm, owner, fellow, campaign, josef, npc):
    body = {"campaign": campaign["id"], "holder": josef["id"], "name": "Highmoor", "gm_notes": "The mine is dry"}
    (candidate,) = owner.post("landholds/candidates/", campaign=campaign["id"])["candidates"]
    assert (candidate["name"], candidate["grade"], candidate["income"]) == ("Josef", "Viscount", 800_000)
    assert fellow.post("landholds/candidates/", campaign=campaign["id"])["candidates"] == []
    assert "could hold" in owner.browser.get(f"/characters/{josef['id']}/assets/").content.decode()
    offer = gm.browser.get(f"/campaigns/{campaign['id']}/landholds/", {"_grant": "", "holder": josef["id"]})
    assert 'placeholder="6,000"' in offer.content.decode()
    owner.post("landholds/", 403, **body)
    assert (
        "both water-poor and water-rich"
        in errors(gm.post("landholds/", 400, **body, site=["water-poor", "Water-Rich"]))["site"]
    )

    land = gm.post("landholds/", **body, site=["agricultural"])
    assert (land["area"], land["budget"], land["tax_point"], land["warnings"]) == (6_000, 16_000_000, 3_200_000, [])
    assert land["check"]["modifier"] == 6
    gm.patch(url(land), gm_notes="The mine is dry, still")
    assert "mine is dry" not in json.dumps([owner.get("landholds/"), owner.get("journal/")]) + page(owner, land)
    assert url(land) in owner.browser.get(f"/characters/{josef['id']}/standing/").content.decode()
    for barred in ({"income": 9}, {"site": []}, {"area": 9}, {"holder": josef["id"]}, {"at_once": True}):
        owner.patch(url(land), 403, **barred)
    owner.delete(url(land), 403)
    fellow.get(url(land), 404)
    assert [fellow.get(f"{route}/")["count"] for route in ("landholds", "landhold-years")] == [0, 0]

    commoner = gm.post("landholds/", **body | {"holder": npc("Pike")["id"]}, income=1234.5)
    assert (commoner["income"], rules_named(commoner)) == (1234.5, ["Landhold"])


def test_a_plan_bears_on_next_year_except_just_after_the_check_and_never_compounds(gm, owner, land, advance):
    assert "103%" in errors(owner.patch(url(land), 400, staff=23))["non_field_errors"]
    assert "from 1 to 100" in errors(owner.patch(url(land), 400, tax_rate=0))["tax_rate"]
    assert owner.post(url(land, "preview/"), tax_rate=7)["check"]["modifier"] == 3
    draft = page(owner, land, "?tax_rate=7&staff=23&supplies=x")
    assert all(text in draft for text in ("18,560,000", "Take 3 off", "Supplies: “x” is not a number"))
    for rate in (9, 6, 7):
        planned = owner.patch(url(land), tax_rate=rate)
    assert (planned["income"], planned["check"]["modifier"], planned["next_year"]["income"]) == (800_000, 5, 928_000)

    advance("3068-03-01")
    assert owner.post(url(land, "check/"), dice={"check": 3})["payout"] == 800_000
    assert [owner.patch(url(land), tax_rate=rate)["income"] for rate in (5, 9, 7)] == [800_000, 1_312_000, 928_000]

    advance("3069-02-28")
    assert owner.patch(url(land), tax_rate=5)["check"]["modifier"] == 3
    advance("3069-03-01")
    paid = owner.post(url(land, "check/"), dice={"check": 9})
    assert (paid["tax_rate"], paid["margin"], paid["payout"]) == (7, 4, 1_020_800)
    assert gm.get(url(land))["income"] == 821_943
    assert gm.patch(url(land), income=500_000)["plan_starts"] == "3070-03-01"


def test_years_queue_and_each_is_paid_once_in_order(gm, owner, josef, land, advance):
    check = url(land, "check/")
    owner.post(check, 403)
    step = advance("3070-06-01")
    assert "with 2 more" in json.dumps(step["decisions"])
    owner.post(check, 409, year=2)
    owner.post(check, 403, margin=20)
    owner.post(check, 403, modifiers=[{"value": 20}])
    before = stored_rows()
    first = owner.post(check, year=1, dice={"check": [1, 1]}, edge=1)
    assert (first["margin"], first["payout"], rules_named(first)) == (-1, 760_000, ["Entailment"])
    assert gm.sheet(josef)["condition"]["edge_left"] == 3
    owner.post(check, 409, year=1)
    gm.undo(step, 409)
    gm.undo(first)
    assert stored_rows() == before

    receipts = [gm.post(check, margin=-2) for _ in range(3)]
    assert [rules_named(each) for each in receipts] == [[], [], ["Entailment"]]
    gm.post(check, 409)
    assert gm.post(check, year=4, margin=2)["payout"] == 840_000
    gm.post(check, 409, year=5)
    advance("3072-02-29")
    assert [amount for _, amount in incomes(gm, josef)] == [720_000] * 3 + [840_000]
    assert gm.get(url(land))["checks_due"] == 0
    assert rules_named(gm.patch(url(land), area=2_999)) == ["Seizure"]
    assert "A margin of +2 pays 105%" in page(owner, land)


def test_a_secret_event_shows_nowhere_until_the_check_counts_it(gm, owner, josef, land, npc, advance):
    gm.patch(url(land), defense=30, supplies=15, staff=15, at_once=True)
    spy = npc("Vex", traits={"Reputation": -4})
    advance("3068-03-01")

    def seen():
        routes = ("landholds/", "landhold-years/", "landhold-events/", "journal/")
        return [*map(owner.get, routes), owner.call("GET", url(land))["ETag"]]

    before = seen()
    secret = {"landhold": land["id"], "secret": True}
    raid = gm.post("landhold-events/", event="Light raid", note="Corsairs", **secret)
    gm.post("landhold-events/", event="Holder fights in the defense", **secret)
    gm.post("landhold-events/", event="Minor political scandal", involved=[spy["id"]], **secret)
    gm.delete(f"landhold-events/{gm.post('landhold-events/', event='Personal scandal', **secret)['id']}/")
    assert seen() == before
    assert not re.search("Corsairs|Light raid|under attack", page(owner, land, "?_check"))
    assert [person.post(url(land, "odds/"))["modifier"] for person in (owner, gm)] == [2, 8]
    owner.get(f"landhold-events/{raid['id']}/", 404)
    owner.post("landhold-events/", 403, landhold=land["id"], event="Holder fights in the defense")

    paid = owner.post(url(land, "check/"), dice={"check": 4})
    assert {"label": "Defense at 30%, under attack", "value": 3} in paid["modifiers"]
    assert (paid["margin"], reputation(gm, josef), reputation(gm, spy)) == (4, 2, -5)
    told = json.dumps(seen()) + page(owner, land)
    assert "Corsairs" in told
    assert not re.search(f"Vex|{spy['id']}", told)
    gm.delete(f"landhold-events/{raid['id']}/", 409)


def test_a_steward_makes_the_check_without_showing_their_sheet(gm, owner, land, npc):
    vex = npc("Vex", skills={"Administration": 5})
    post = {"landhold": land["id"], "post": "Chamberlain"}
    owner.post("retainers/", 400, **post, character=vex["id"])
    owner.post("retainers/", 400, **post, name="Odile", administers=True)
    assert owner.post("retainers/", **post, name="Odile")["post"] == "Steward"
    steward = gm.post("retainers/", **post, character=vex["id"])
    assert rules_named(owner.patch(f"retainers/{steward['id']}/", administers=True)) == ["Household"]
    assert owner.post(url(land, "odds/"))["modifiers"][0] == {"label": "Steward's Administration", "value": 5}
    owner.post(url(land, "odds/"), 403, edge=1)
    assert "Vex" not in json.dumps([owner.get("retainers/"), owner.get("journal/")]) + page(owner, land, "?_appoint")
    assert [person.get("retainers/?search=vex")["count"] for person in (owner, gm)] == [0, 1]
    gm.patch(f"characters/{vex['id']}/condition/", dead=True)
    assert owner.post(url(land, "odds/"))["modifier"] == 5
    owner.delete(f"retainers/{steward['id']}/")
    assert owner.get("retainers/")["count"] == 1


def test_the_calendar_rolls_the_same_in_one_step_as_in_many(gm, campaign, josef, land, advance):
    gm.patch(url(land), rolls_itself=True, tax_rate=7)
    gm.post("landhold-events/", landhold=land["id"], event="Personal scandal", secret=True)
    before, rolls = stored_rows(), [9, 3, 4, 2]
    preview = gm.post(f"campaigns/{campaign['id']}/preview-advance/", to="3071-04-01")
    assert "97% to succeed" in json.dumps(preview)
    assert stored_rows() == before

    def outcome():
        years = [(year["margin"], year["payout"]) for year in gm.get("landhold-years/")["results"]]
        return years, incomes(gm, josef), reputation(gm, josef)

    step = advance("3071-04-01", **dict(zip((each["name"] for each in preview["unrolled"]), rolls, strict=True)))
    at_once = outcome()
    assert at_once[0] == [(3, 840_000), (-4, 742_400), (-3, 788_800), (-5, 696_000), (None, None)]
    assert "failed 3 years running" in json.dumps(step["events"])
    assert "Highmoor" not in json.dumps(step["decisions"])
    gm.undo(step)
    assert stored_rows() == before
    for year, roll in enumerate(rolls, 3068):
        advance(f"{year}-04-01", check=roll)
    assert outcome() == at_once


@pytest.mark.one_database
def test_the_calendar_rolls_with_what_was_learned_earlier_in_the_step(gm, josef, land, advance):
    gm.patch(url(land), rolls_itself=True)
    lessons = {"skill": "Administration", "outsider": {"level": 9, "training": 9}, "until_level": 3}
    gm.post("orders/", character=josef["id"], activity="train", **lessons)
    advance("3068-03-01", **{"Highmoor: check": 7})
    first = gm.get("landhold-years/")["results"][0]
    assert (first["modifiers"][0], first["margin"]) == ({"label": "Administration", "value": 3}, 5)


def test_a_full_purse_stops_the_payments_and_not_the_calendar(gm, josef, land, advance):
    gm.patch(url(land), rolls_itself=True)
    gm.post(f"characters/{josef['id']}/awards/", cbills=10**12 - 100_000)
    advance("3069-03-01")
    assert gm.get(url(land))["checks_due"] == 2


def test_land_outlives_its_holder_and_earns_nothing_while_archived(gm, owner, josef, land, npc, advance):
    gm.patch(url(land), rolls_itself=True)
    gm.patch(f"characters/{josef['id']}/condition/", dead=True)
    assert "is dead" in json.dumps(advance("3068-03-01")["decisions"])
    gm.post(url(land, "check/"), 409)
    gm.delete(f"characters/{josef['id']}/")
    assert "is archived" in page(gm, land, "?_check")
    heir = npc("Anneke")
    assert gm.patch(url(land), holder=heir["id"])["holder_name"] == "Anneke"
    owner.get(url(land), 404)
    gm.post(url(land, "check/"), margin=0)

    gm.delete(url(land))
    assert [gm.get(f"landholds/{query}")["count"] for query in ("", "?archived=true")] == [0, 1]
    advance("3072-05-01")
    restored = gm.post(url(land, "restore/"))
    assert (restored["checks_due"], restored["year_ends"]) == (0, "3073-05-01")
    assert incomes(gm, heir) == [("3068-03-01", 800_000)]


@pytest.mark.one_database
def test_queries_do_not_grow_with_landholds_or_years(gm, campaign, land, npc, advance):
    def furnish(land):
        gm.patch(url(land), rolls_itself=True)
        gm.post("retainers/", landhold=land["id"], post="Steward", character=land["holder"], administers=True)
        gm.post("landhold-events/", landhold=land["id"], event="Light raid")

    def queries(to):
        counts = []
        for read in (
            lambda: advance(to),
            lambda: gm.get("landholds/"),
            lambda: gm.get("landhold-years/"),
            lambda: page(gm, land),
            lambda: gm.browser.get(f"/campaigns/{campaign['id']}/landholds/"),
        ):
            with CaptureQueriesContext(connection) as made:
                read()
            counts.append(len(made))
        return counts

    furnish(land)
    page(gm, land)
    few = queries("3069-03-01")
    for name in ("Ana", "Bo"):
        furnish(gm.post("landholds/", campaign=campaign["id"], holder=npc(name)["id"], name=name))
    assert all(many <= count for many, count in zip(queries("3075-03-01"), few, strict=True))
