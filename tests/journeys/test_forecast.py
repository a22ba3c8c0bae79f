import pytest
from playwright.sync_api import expect

from tests.journeys.steps import press

pytestmark = pytest.mark.browser


def test_a_gm_forecasts_a_fight_cancels_replays_and_is_told_of_a_change(site, gm, laptop):
    campaign = gm.post("campaigns/", name="Grey Lancers")
    fight = gm.post("encounters/", campaign=campaign["id"], name="Depot")
    for side in ("Lancers", "Raiders"):
        gm.post("combatants/", encounter=fight["id"], who="2 soldiers", side=side)
    gm.sit_at(laptop)

    laptop.goto(f"{site}/encounters/{fight['id']}/forecast/?runs=20000")
    laptop.get_by_role("button", name="Cancel").click()
    expect(laptop.get_by_text("Stopped at")).to_be_visible()

    laptop.get_by_label("Runs", exact=True).fill("20")
    press(laptop, "Forecast")
    expect(laptop.locator("#verdict")).to_have_text(
        gm.post(f"encounters/{fight['id']}/forecast/", runs=20, seed=1)["verdict"]
    )
    press(laptop, "A typical win")
    expect(laptop.locator("#replay")).to_contain_text("Victory for Lancers")
    press(laptop, "Compare")
    expect(laptop.locator("#what-if")).to_contain_text("1 fewer enemy")

    gm.post("combatants/", encounter=fight["id"], who="Guard", side="Raiders")
    expect(laptop.locator("#outdated")).to_be_visible()
