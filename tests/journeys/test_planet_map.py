import pytest
from playwright.sync_api import expect

from tests.journeys.steps import key, press, settled
from tests.support import named

pytestmark = pytest.mark.browser


def middle(page, cell):
    box = page.locator(f"#hex-{cell} use").first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def painted(page, terrain):
    """As the server has them."""
    return page.locator(f".hex[data-tile={terrain}]")


def test_a_gm_paints_by_mouse_and_keys_and_pins_by_touch(site, gm, laptop, phone):
    campaign = gm.post("campaigns/", name="Surveyors", date="3067-03-01")
    system = gm.post("systems/example/", campaign=campaign["id"], example="Euclid")
    euclid = named(gm.get(f"planets/?system={system['id']}")["results"], "Euclid")
    for page in (laptop, phone):
        gm.sit_at(page)
        page.goto(f"{site}/planets/{euclid['id']}/map/")

    laptop.get_by_role("radio", name="Farmland").check()
    laptop.mouse.move(*middle(laptop, "F03"))
    laptop.mouse.down()
    laptop.mouse.move(*middle(laptop, "F06"))
    laptop.mouse.up()
    expect(painted(laptop, "farmland")).to_have_text(["F03", "F04", "F05", "F06"])

    laptop.keyboard.type("bm")  # the next brush, and back to the map
    for name in ("ArrowRight", "Shift+ArrowRight"):
        laptop.keyboard.press(name)
    expect(painted(laptop, "urban")).to_have_text(["F07", "F08"])
    key(laptop, "u")
    expect(painted(laptop, "urban")).to_have_count(0)

    phone.touchscreen.tap(*middle(phone, "D03"))
    settled(phone)
    phone.get_by_label("New place").fill("Axiom")
    press(phone, "Pin it")
    expect(phone.get_by_role("option", name="Site: Axiom")).to_have_attribute("data-cell", "D03")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
