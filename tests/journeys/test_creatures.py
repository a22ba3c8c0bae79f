import pytest
from playwright.sync_api import expect

from tests.journeys.steps import press, seat, type_in

pytestmark = pytest.mark.browser


def test_a_species_goes_from_the_designer_into_a_fight(site, gm, laptop):
    campaign = gm.post("campaigns/", name="Grey Lancers")
    fight = gm.post("encounters/", campaign=campaign["id"], name="Stampede")
    gm.post("combatants/", encounter=fight["id"], who="Guard", side="Farm")
    gm.sit_at(laptop)

    laptop.goto(f"{site}/campaigns/{campaign['id']}/designer/")
    laptop.locator("#new-name").fill("Ridge Ox")
    laptop.locator("#new-size").select_option("large")
    press(laptop, "Start designing")
    type_in(laptop, "STR", "20", then="Tab")
    laptop.get_by_label("Natural weapon").select_option("horns")
    expect(laptop.locator(".stat-block")).to_contain_text("3M/7")

    laptop.goto(f"{site}/encounters/{fight['id']}/")
    type_in(laptop, "Add combatants", "2 ridge oxen")
    press(laptop, "Ridge Ox 2", "link")
    expect(laptop.locator("#panel .stat-block")).to_contain_text("3M/7")
    laptop.get_by_text("Type the other dice").click()
    laptop.locator("[name='dice.defence']").fill("1 1")
    laptop.locator("[name='dice.attack']").fill("6 6")
    press(laptop, "Roll Enter")
    expect(laptop.locator("#log .entry").first).to_contain_text("Ridge Ox 2 hits Guard")
    expect(seat(laptop, "Guard").locator(".pips.damage .on").first).to_be_visible()
