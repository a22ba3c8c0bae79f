from types import SimpleNamespace

import pytest

from campaigns.travel.plans import party_on
from core.ledger.models import Line
from tests.characters.support import buy, url
from tests.support import errors, stored_rows

ROWS = {"command": 5, "overhead": 7, "salvage": 5, "support": 5, "transport": 7}


@pytest.fixture
def trip(campaign, worlds):
    return {"campaign": campaign["id"], "to": worlds["Karachi"], "jumps": 3}


def party_of(person, campaign):
    shown = person.get(f"campaigns/{campaign['id']}/")
    return shown["date"], shown["place"]


def fares():
    return [line.amount for line in Line.objects.filter(category="transport")]


def test_a_journey_pays_claims_moves_the_calendar_and_is_one_undo(gm, owner, campaign, unit, mara, worlds, trip):
    offer = gm.post("contracts/", unit=unit["id"], mission="Garrison Duty", employer="Federated Suns", rows=ROWS)
    gm.post(f"contracts/{offer['id']}/accept/")
    gm.patch(f"units/{unit['id']}/", open_books=True)
    before = stored_rows()
    seen = gm.post("journeys/preview/", unit=unit["id"], **trip)
    assert (seen["days"], seen["heads"], seen["fare"], seen["refund"]) == (40, 13, 19_500, 9750)
    assert stored_rows() == before

    made = gm.post("journeys/", unit=unit["id"], **trip)
    assert (made["arrived"], made["refund"], fares()) == (True, 9750, [-19_500_00])
    assert party_of(gm, campaign) == ("3067-04-10", worlds["Karachi"])
    assert Line.objects.filter(category="wages").exists()

    assert party_of(owner, campaign) == ("3067-04-10", None)
    assert not owner.get("journeys/?search=karachi")["results"]
    read = [str(owner.get(path)) for path in ("journeys/", "places/", "journal/", "steps/", "claims/")]
    pages = [f"/campaigns/{campaign['id']}/{page}" for page in ("", "journeys/", "calendar/")]
    read += [owner.browser.get(page).text for page in (*pages, f"/units/{unit['id']}/treasury/")]
    assert not [text for text in read if "Karachi" in text or worlds["Karachi"] in text]

    gm.undo(made)
    assert stored_rows() == before


def test_a_party_that_stops_short_is_under_way_until_the_calendar_gets_there(
    gm, owner, campaign, mara, worlds, trip, advance
):
    stays = owner.post("characters/", name="Homebody", campaign=campaign["id"])
    made = gm.post("journeys/", travellers=[mara["id"]], until="departure", **trip)
    assert (made["arrived"], fares(), party_of(gm, campaign)) == (False, [-1500_00], ("3067-03-01", None))
    assert owner.get(f"characters/{stays['id']}/")["place"] == worlds["Euclid"]
    gm.post("journeys/", 409, **trip)

    advance("3067-04-09")
    assert party_of(gm, campaign)[1] is None
    step = advance("3067-04-20")
    assert party_of(gm, campaign)[1] == worlds["Karachi"]
    assert [each["name"] for each in gm.get(f"places/{worlds['Karachi']}/contents/")["results"]] == [mara["name"]]
    gm.undo(step)
    assert not gm.get(f"journeys/{made['id']}/")["arrived"]


def test_a_journey_can_stop_at_the_first_decision_and_end_elsewhere(gm, campaign, mara, worlds, trip):
    gm.post("reminders/", campaign=campaign["id"], date="3067-03-20", text="Pirates at the jump point")
    made = gm.post("journeys/", until="decision", **trip)
    assert (made["arrived"], made["arrives"], party_of(gm, campaign)) == (False, "3067-04-10", ("3067-03-20", None))

    diverted = gm.patch(f"campaigns/{campaign['id']}/", place=worlds["Karachi IV"])
    ended = gm.get(f"journeys/{made['id']}/")
    assert (ended["arrived"], ended["days"], ended["destination"]) == (True, 19, worlds["Karachi IV"])
    gm.undo(diverted)
    assert not gm.get(f"journeys/{made['id']}/")["arrived"]


def test_gear_meets_the_new_world_on_arrival_however_long_the_step(gm, campaign, house, worlds, trip, advance):
    house(maintenance=True)
    ana = gm.post("characters/", name="Ana", campaign=campaign["id"])
    gm.post(url(ana, "approve/"))
    buy(gm, ana, "Auto-Pistol", equipped=True)
    gm.post("journeys/", until="departure", **trip | {"to": worlds["Karachi IV"]})

    step = advance("3067-06-20")
    at_once = gm.get(url(ana, "maintenance/"))["items"]
    gm.undo(step)
    advance("3067-04-10")
    advance("3067-06-20")
    assert gm.get(url(ana, "maintenance/"))["items"] == at_once


def test_characters_who_are_still_being_made_travel_only_until_one_is_in_play():
    draft, playing = (SimpleNamespace(is_npc=False, world="Euclid", in_play=each) for each in (False, True))

    assert party_on("Euclid", [draft, playing]) == [playing]
    assert party_on("Euclid", [draft]) == [draft]


def test_a_journey_that_cannot_be_made_says_why(gm, owner, worlds, trip):
    owner.post("journeys/", 403, **trip)
    for wrong, field in (({"jumps": 0}, "jumps"), ({"to": worlds["Euclid"]}, "to"), ({"others": 2}, "travellers")):
        assert list(errors(gm.post("journeys/", 400, **trip | wrong))) == [field]
