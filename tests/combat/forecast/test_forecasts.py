"""Forecasts of a stored encounter, through the API and the page."""

import html
import re

import pytest

from combat.forecast import running
from tests.support import errors, named, stored_rows


@pytest.fixture
def ask(gm, fight):
    def post(route="", status=200, by=gm, **body):
        return by.post(f"{fight.path}forecast/{route}", status, **{"seed": 1} | body)

    return post


@pytest.fixture
def skirmish(fight, hero):
    return fight.add("2 guards", side="Raiders")["added"]


def carried_by(page):
    found = re.search(r'data-unfinished>.*?name="_carried" value="([^"]+)"', page, re.DOTALL)
    return found and {"_carried": found[1]}


def test_a_forecast_repeats_by_its_seed_and_changes_nothing(ask, skirmish):
    before = stored_rows()
    first = ask(runs=40)
    assert first == ask(runs=40)
    assert first["combatants"] != ask(runs=40, seed=2)["combatants"]
    assert sum(side["wins"] for side in first["sides"]) + first["draws"] == pytest.approx(1)
    assert all(side["interval"][0] <= side["wins"] <= side["interval"][1] for side in first["sides"])
    assert (first["party"], sum(each["runs"] for each in first["turns"]["histogram"])) == ("Lancers", 40)
    assert stored_rows() == before


@pytest.mark.one_database
def test_an_example_replays_as_what_it_stands_for(ask, skirmish):
    replay = ask("replay/", run=ask(runs=30, range_m=10)["examples"]["wipe"], range_m=10)
    assert named(replay["combatants"], "Mara Okonkwo")["downed"]
    assert any("Mara Okonkwo" in line for turn in replay["log"] for line in turn["lines"])


@pytest.mark.one_database
def test_a_what_if_has_the_same_dice_and_the_suggestion_agrees_with_it(ask, skirmish):
    found = ask(runs=40, what_if=[{}, {"enemies": -1}, {"enemies": 1, "party_cover": "heavy"}])
    same, fewer, more = found["what_if"]
    assert same["combatants"] == found["combatants"]
    assert (fewer["enemies"], len(more["combatants"])) == (1, 4)
    assert more["label"] == "1 more enemy, party in heavy cover"
    low, high = (each["risks"]["defeat"]["chance"] for each in (fewer, same))
    assert low < high
    suggested = ask("suggestion/", runs=40, risk="defeat", percent=round(50 * (low + high)))
    assert (suggested["enemies"], suggested["tried"][0]["sides"]) == (1, fewer["sides"])
    assert suggested["advice"].startswith("Use 1 enemy, 1 fewer than now (without Guard 2)")


@pytest.mark.one_database
def test_a_forecast_is_for_the_gm_even_with_a_read_only_token(gm, owner, outsider, fight, ask, skirmish):
    for route, body in (("", {"runs": 1}), ("suggestion/", {"runs": 1}), ("replay/", {"run": 1})):
        ask(route, 403, owner, **body)
        ask(route, 404, outsider, **body)
    assert owner.browser.get(f"/{fight.path}forecast/").status_code == 403
    assert owner.browser.post(f"/{fight.path}forecast/runs/").status_code == 403
    for limit, status in (("read_only", 200), ("players_view", 403)):
        key = gm.post("tokens/", name=limit, campaign=fight.created["campaign"], **{limit: True})["token"]
        headers = {"Authorization": f"Token {key}", "Idempotency-Key": "same"}
        for runs in (1, 2):  # a key is not kept, which would take the lock
            assert gm.call("post", f"{fight.path}forecast/", {"runs": runs}, headers).status_code == status


def test_what_cannot_be_forecast_is_refused_with_its_cause(gm, fight, hero, ask, monkeypatch):
    def refusal(**body):
        return str(errors(ask(status=400, **body)))

    assert "only one, Lancers" in refusal()
    assert "only one, Lancers" in gm.browser.get(f"/{fight.path}forecast/").text
    guard = fight.add("Guard", side="Raiders")
    assert "20,000" in refusal(runs=20_001)
    assert "nobody to fight" in refusal(what_if=[{"enemies": -1}])
    assert "at most 200 combatants" in refusal(enemies=199)
    assert "Raiders" in refusal(party="Raider")
    monkeypatch.setattr(running, "PILOT_SECONDS", 0)
    assert "at most 120 seconds" in refusal(runs=20_000, enemies=50, what_if=[{}] * 8)
    with running._places, running._places:
        assert "other forecasts" in str(errors(ask(status=429)))
    fight.hurt(guard, 30)
    assert "nobody of Raiders" in refusal()


@pytest.mark.one_database
@pytest.mark.parametrize(
    ("page", "route", "sentence"), [("runs/", "", "verdict"), ("suggestion/", "suggestion/", "advice")]
)
def test_the_page_agrees_with_the_api_however_the_runs_are_split(
    gm, fight, ask, skirmish, monkeypatch, page, route, sentence
):
    monkeypatch.setattr(running, "STEP_SECONDS", 0)
    monkeypatch.setattr(running, "FIRST_STEP_SECONDS", 0)
    form, steps = {"runs": 3, "seed": 1}, 0
    while form:
        shown = gm.browser.post(f"/{fight.path}forecast/{page}", form).text
        form, steps = carried_by(shown), steps + 1
    assert steps >= 3
    assert ask(route, runs=3)[sentence] in html.unescape(shown)


@pytest.mark.one_database
def test_runs_from_before_and_after_a_change_are_not_mixed(gm, mara, campaign, house, fight, skirmish, monkeypatch):
    monkeypatch.setattr(running, "STEP_SECONDS", 0)
    monkeypatch.setattr(running, "FIRST_STEP_SECONDS", 0)
    url = f"/{fight.path}forecast/runs/"

    def status_after(change):
        carried = carried_by(gm.browser.post(url, {"runs": 5}).text)
        change()
        return gm.browser.post(url, carried).status_code

    assert status_after(lambda: gm.post("encounters/", campaign=campaign["id"], name="Another")) == 200
    assert status_after(lambda: fight.edit(skirmish[0], cover="heavy")) == 409
    assert status_after(lambda: gm.post("gear/", character=mara["id"], item="Flak Jacket", free=True)) == 409
    assert status_after(lambda: house(hero_armor=2)) == 409
    assert gm.browser.post(url, {"_carried": "garbled"}).status_code == 400
