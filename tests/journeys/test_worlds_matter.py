import pytest
from playwright.sync_api import expect

from tests.journeys.steps import press

pytestmark = pytest.mark.browser


def test_a_gm_goes_from_a_new_system_to_an_encounter_on_it(table, laptop):
    laptop.goto(f"{table.campaign}worlds/")
    laptop.get_by_label("Name", exact=True).fill("Tortuga")
    laptop.get_by_label("Seed", exact=True).fill("7")
    with laptop.expect_navigation():
        laptop.get_by_role("button", name="Roll it").click()
    world = laptop.locator("section", has=laptop.get_by_role("heading", name="Tortuga", exact=True))
    with laptop.expect_navigation():
        world.locator("header").get_by_role("link").last.click()
    press(laptop, "Put the party here")
    expect(laptop.locator("#here")).to_contain_text("The party is here")

    laptop.get_by_label("Encounter name").fill("Trouble at the pad")
    with laptop.expect_navigation():
        laptop.get_by_role("button", name="Start an encounter here").click()
    expect(laptop.get_by_role("heading", name="Trouble at the pad")).to_be_visible()
    expect(laptop.locator("#world")).to_contain_text("On Tortuga")
    expect(laptop.locator("#world")).to_contain_text("breathable air")
