import pytest
from playwright.sync_api import expect

from tests.journeys.steps import settled, sign_up

pytestmark = pytest.mark.browser

SHEET = "BODY 6, DEX 8, LRN 8, CHA 6\nFamily Friend, 2 Useful Contacts\nPistol 2, Rifle 4, Tactics 3"


def test_a_pasted_sheet_becomes_a_character_on_a_phone(site, phone):
    phone.goto(f"{site}/sign-up/")
    sign_up(phone, "veteran")
    phone.goto(f"{site}/characters/convert/")
    phone.get_by_label("Paste it as text").fill(SHEET)
    expect(phone.get_by_text("This looks like MechWarrior 1.")).to_be_visible()
    phone.get_by_role("radio", name="Land").check()
    settled(phone)

    phone.reload()
    expect(phone.get_by_role("listitem").filter(has_text="Tactics 3")).to_contain_text("Tactics/Land +2")
    assert phone.evaluate("document.documentElement.scrollWidth") == phone.viewport_size["width"]
    phone.get_by_role("button", name="Make the character").click()
    expect(phone.get_by_text("Give the character a name.")).to_be_visible()
    phone.get_by_label("Name", exact=True).fill("Old Hand")
    phone.get_by_role("button", name="Make the character").click()

    phone.wait_for_url("**/sheet/")
    expect(phone.get_by_role("heading", name="Old Hand")).to_be_visible()
    expect(phone.get_by_role("row").filter(has_text="Tactics/Land")).to_be_visible()
