import pytest
from playwright.sync_api import expect

from tests.journeys.steps import press, settled, tab

pytestmark = pytest.mark.browser


def test_a_modified_weapon_shows_on_the_sheet_and_in_an_attack(table, gm, laptop):
    zoe, campaign = (url.split("/")[-2] for url in (table.character, table.campaign))
    gun = gm.post("gear/", character=zoe, item="Pistol (Sternsnacht Claymore)", free=True, equipped=True)
    laptop.goto(f"{table.site}/gear/{gun['id']}/workshop/")
    for choice in ("Precision", "A hired technician"):
        laptop.locator("#modify").get_by_text(choice, exact=True).click()
        settled(laptop)
    expect(laptop.locator("#endings")).to_contain_text("Damage 3B/6 → 3B/5")
    expect(laptop.locator("[data-price]")).to_have_text("400 C-bills")
    laptop.get_by_label("Dice rolled").fill("4 4")
    press(laptop, "Roll Enter")
    expect(laptop.locator("#workmanship")).to_contain_text("Precision (Attack, rough)")

    tab(laptop, "Sheet")
    line = laptop.get_by_role("listitem").filter(has_text="Claymore")
    expect(line).to_contain_text("3B/5")
    expect(line).to_contain_text("jams on fumble")

    fight = gm.post("encounters/", campaign=campaign, name="Range")
    gm.post("combatants/", encounter=fight["id"], character=zoe)
    gm.post("combatants/", encounter=fight["id"], who="1 guard")
    laptop.goto(f"{table.site}/encounters/{fight['id']}/")
    expect(laptop.locator("#panel .terms")).to_contain_text("Precision")
    laptop.get_by_label("Dice rolled").fill("1 1")
    press(laptop, "Roll Enter")
    expect(laptop.locator("#log")).to_contain_text("Pistol (Sternsnacht Claymore) jams.")
