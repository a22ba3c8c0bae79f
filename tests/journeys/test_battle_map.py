import pytest
from playwright.sync_api import expect

from tests.journeys.steps import key, press, settled

pytestmark = pytest.mark.browser


def tap(page, cell):
    page.locator(f"#hex-{cell} use").tap(force=True)
    settled(page)


def test_units_are_deployed_moved_and_aimed_on_a_map(site, gm, laptop, phone):
    campaign = gm.post("campaigns/", name="Map readers", date="3067-03-01")
    battle = gm.post("battles/", campaign=campaign["id"], name="The ford", sides=["Lancers", "Pirates"])
    for side, name in (("Lancers", "Ours"), ("Pirates", "Near"), ("Pirates", "Far")):
        gm.post("participants/", battle=battle["id"], side=side, design="tollkeeper", name=name)
    at = f"battles/{battle['id']}/"
    gm.post(at + "map/", columns=7, rows=9)
    for page in (laptop, phone):
        gm.sit_at(page)
    laptop.goto(f"{site}/{at}")
    press(laptop, "Deploy on opposite edges")
    gm.post(at + "initiative/", first="Lancers")

    laptop.reload()
    for name in ("m", "ArrowUp", "ArrowUp", "ArrowUp", "Enter", "Enter"):  # to the map, a hex, and the usual facing
        key(laptop, name)
    expect(laptop.locator("#log")).to_contain_text("Ours cruises 3 hexes: at 0406, facing north")

    phone.goto(f"{site}/{at}")
    tap(phone, "0403")
    phone.get_by_role("button", name="Southeast").tap()
    expect(phone.locator("#hex-0403")).to_have_attribute("aria-label", "0403 Open · Near (Pirates), facing southeast")
    gm.post(at + "next/")
    phone.reload()
    tap(phone, "0201")
    expect(phone.get_by_role("radio", name="Far")).to_be_checked()
    expect(phone.get_by_label("Range", exact=True)).to_have_attribute("placeholder", "6")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
