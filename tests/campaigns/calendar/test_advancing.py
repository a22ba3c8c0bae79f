import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.calendar import selectors
from core.ledger.models import Line
from tests.support import Person, errors, in_threads, named, rules_named, stored_rows


def test_a_preview_changes_nothing_and_foretells_a_step_that_is_undone_as_one(gm, campaign, unit, person, borrow):
    path = f"campaigns/{campaign['id']}/"
    borrow(person(traits={"Extra Income": 1}), 2400)
    note = gm.post("reminders/", campaign=campaign["id"], date="20 March 3067", text="The DropShip lifts")
    before = stored_rows()

    key = gm.post("tokens/", name="Overlay", read_only=True)["token"]
    preview = gm.call("POST", f"{path}preview-advance/", {"to": "3067-06-01"}, {"Authorization": f"Token {key}"}).json()
    assert stored_rows() == before
    assert (preview["stop"]["date"], preview["stop"]["text"]) == ("3067-03-20", "The DropShip lifts")
    assert [(each["name"], each["change"]) for each in preview["balances"]] == [("Grey Lancers", -56_700), ("Ana", 450)]
    income = next(each for each in preview["events"] if "Extra Income" in each["text"])
    assert [income[key] for key in ("date", "until", "times", "amount")] == ["3067-04-01", "3067-06-01", 3, 750]

    step = gm.post(f"{path}advance/", to="1 June 3067")
    assert all(step[key] == preview[key] for key in ("date", "events", "balances", "decisions"))
    assert [each["text"] for each in step["decisions"]] == ["Grey Lancers can look for work", "The DropShip lifts"]
    ticked = gm.patch(f"reminders/{note['id']}/", done=True)
    assert [each["text"] for each in gm.get(f"{path}agenda/")["needs"]] == ["Grey Lancers can look for work"]

    gm.undo(ticked)
    after = stored_rows()
    gm.undo(step)
    assert stored_rows() == before
    gm.redo(step)
    assert stored_rows() == after


def test_a_step_that_cannot_be_taken_names_the_cause(gm, owner, outsider, campaign):
    causes = {
        "3067-02-28": "in the past",
        "3067-03-01": "already",
        "3117-03-02": "at most 50",
        "30 Feb 3068": "no such",
    }
    for route in (f"campaigns/{campaign['id']}/{verb}/" for verb in ("advance", "preview-advance")):
        for to, cause in causes.items():
            assert cause in errors(gm.post(route, 400, to=to))["to"]
        owner.post(route, 403, to="3067-04-01")
        outsider.post(route, 404, to="3067-04-01")


def test_what_goes_by_the_new_date_holds_the_step_but_not_its_like(gm, owner, fellow, campaign, advance):
    before = stored_rows()
    step = advance("3070-01-01")
    first, second = (each.post("characters/", name="New", campaign=campaign["id"]) for each in (owner, fellow))

    owner.undo(first)
    assert "Made New" in errors(gm.undo(step, 409))[None]
    gm.undo(step, and_later=True)
    assert stored_rows() == before
    gm.redo(second, 409)

    gm.post("characters/", name="Meanwhile", campaign=campaign["id"])
    gm.redo(step, 409)


def test_the_date_is_corrected_freely_until_the_books_are_open(gm, campaign, advance):
    path = f"campaigns/{campaign['id']}/"
    assert rules_named(gm.patch(path, date="3025-01-01")) == ["Date"]

    for opens in (lambda: advance("3025-01-02"), lambda: gm.post("units/", campaign=campaign["id"], name="Lancers")):
        opened = opens()
        assert "Advance the calendar" in errors(gm.patch(path, 400, date="3024-01-01"))["date"]
        assert b'name="date"' not in gm.browser.get(f"/{path}settings/").content
        gm.undo(opened)

    assert gm.patch(path, date="3024-01-01")["date"] == "3024-01-01"


def test_each_reader_gets_only_their_part(gm, owner, fellow, outsider, campaign, unit, person, house, advance):
    path = f"campaigns/{campaign['id']}/"
    house(aging=True)
    person(traits={"Extra Income": 1})
    gm.post("characters/", campaign=campaign["id"], name="Sniper", kind="npc", age=24, traits={"Extra Income": 2})
    for text, secret in (("Ambush", True), ("<i>Parade</i>", False)):
        for day in ("3067-05-01", "3068-03-01"):
            gm.post("reminders/", campaign=campaign["id"], date=day, text=text, secret=secret)
    step = advance("3068-02-01")["step"]

    def read(who):
        replies = [
            f"steps/{step}/",
            f"steps/{step}/events/",
            f"{path}timeline/",
            f"{path}agenda/",
            "reminders/",
            "journal/",
        ]
        pages = [who.browser.get(f"/{path}{page}") for page in ("", "calendar/", f"calendar/{step}/")]
        assert all(page.status_code == 200 and b"<i>Parade" not in page.content for page in pages)
        text = json.dumps([who.get(each) for each in replies]) + "".join(page.content.decode() for page in pages)
        return {word for word in ("Sniper", "Ambush", "207,900", "Ana receives", "Ana turns", "Parade") if word in text}

    assert read(gm) == {"Sniper", "Ambush", "207,900", "Ana receives", "Ana turns", "Parade"}
    assert read(owner) == {"Ana receives", "Ana turns", "Parade"}
    assert read(fellow) == {"Ana turns", "Parade"}
    assert [each["name"] for each in owner.get(f"steps/{step}/")["balances"]] == ["Ana"]
    assert "Parade" not in str(fellow.get(f"{path}agenda/")["needs"])
    fellow.post("reminders/", 403, campaign=campaign["id"], date="3068-05-01", text="Mine")
    outsider.get(f"steps/{step}/", 404)


def test_the_report_of_fifty_years_is_bounded(gm, campaign, person, advance, monkeypatch):
    monkeypatch.setattr(selectors, "MOST_EVENTS", 20)
    person(traits={"Extra Income": 1})

    step = advance("3117-03-01")

    assert (len(step["events"]), step["more"], step["events"][0]["times"]) == (20, 31, 600)
    assert named(step["balances"], "Ana")["change"] == 150_000
    assert gm.get(f"steps/{step['step']}/events/")["count"] == 51
    assert len(gm.get(f"journal/{step['entry']}/")["lines"]) == 5
    assert [each["text"] for each in gm.get(f"campaigns/{campaign['id']}/timeline/?year=3100")["results"]] == [
        "Ana turns 54"
    ]


@pytest.mark.django_db(transaction=True)
def test_two_gms_who_advance_at_once_pay_once(gm, campaign, unit):
    second = Person("second")
    second.post("memberships/", invite=gm.post("invites/", campaign=campaign["id"], role="gm")["code"])
    gms = [gm, second]

    replies = in_threads(
        2, lambda: gms.pop().call("POST", f"campaigns/{campaign['id']}/advance/", {"to": "3067-04-01"})
    )

    assert sorted(reply.status_code for reply in replies) == [200, 400]
    assert list(Line.objects.filter(category="wages").values_list("amount", flat=True)) == [-18_000_00]


@pytest.mark.one_database
def test_queries_do_not_grow_with_the_people(gm, campaign, unit, person, borrow, house, advance):
    house(aging=True)
    browser = gm.browser

    def queries(newcomers, to):
        for _ in range(newcomers):
            ana = person(traits={"Extra Income": 1}, age=24)
            gm.post("personnel/", unit=unit["id"], character=ana["id"], role="Infantry")
            borrow(ana, 2400)
        with CaptureQueriesContext(connection) as made:
            advance(to)
            browser.get(f"/campaigns/{campaign['id']}/calendar/")
        return sum(each["sql"].startswith("SELECT") for each in made)

    assert queries(1, "3068-02-01") == queries(2, "3069-02-15")


def test_the_timeline_has_what_was_done_between_steps_once(gm, owner, fellow, campaign, unit, person, advance):
    land = gm.post("landholds/", campaign=campaign["id"], holder=person()["id"], name="Vale", income=1000)
    assert "books are open" in errors(gm.patch(f"campaigns/{campaign['id']}/", 400, date="3024-01-01"))["date"]
    gm.patch(f"landholds/{land['id']}/", rolls_itself=True)
    job = gm.post("contracts/", unit=unit["id"], mission="Objective Raid", employer="Federated Suns")
    gm.post(f"contracts/{job['id']}/accept/", payment="monthly", starts="3067-03-10")
    advance("3067-05-01")
    gm.post(f"contracts/{job['id']}/end/", outcome="success")
    advance("3068-03-01", dice={"check": [4, 5]})

    def timeline(who):
        return [(each["date"], each["text"]) for each in who.get(f"campaigns/{campaign['id']}/timeline/")["results"]]

    assert timeline(gm) == [
        ("3068-03-01", "Income from Vale, 3067–68"),
        ("3068-01-01", "Ana turns 22"),
        ("3067-05-01", "Objective Raid for Federated Suns ends in success"),
        ("3067-03-10", "Objective Raid for Federated Suns begins"),
        ("3067-03-01", "Vale is granted"),
        ("3067-03-01", "Grey Lancers is founded"),
    ]
    (shown,) = gm.get(f"campaigns/{campaign['id']}/agenda/")["units"]
    assert (shown["situation"], shown["treasury"]["wages"], shown["contracts"]) == ("between contracts", 18_000, [])
    assert owner.get(f"campaigns/{campaign['id']}/agenda/")["units"] == []
    assert [len(timeline(who)) for who in (owner, fellow)] == [3, 1]


def test_a_step_that_stopped_short_offers_the_gm_to_go_on(gm, owner, campaign):
    calendar = f"/campaigns/{campaign['id']}/calendar/"
    report = gm.submit(f"{calendar}advance/", {"to": "3067-03-10", "aim": "3067-06-01"})["HX-Redirect"]

    assert "Go on to 1 June 3067" in gm.browser.get(report).text
    assert "Go on to" not in owner.browser.get(report).text
