import pytest
from playwright.sync_api import expect

from tests.characters.exchange.files import PRSX
from tests.journeys.steps import sign_up

pytestmark = pytest.mark.browser


def test_a_file_is_previewed_and_only_the_chosen_are_imported(site, laptop):
    laptop.goto(f"{site}/sign-up/")
    sign_up(laptop, "importer")
    laptop.goto(f"{site}/characters/")
    laptop.get_by_role("link", name="Import", exact=True).click()
    picker = laptop.get_by_label("Drop a file")

    picker.set_input_files({"name": "unit.prsx", "mimeType": "text/xml", "buffer": PRSX[:400].encode()})
    expect(laptop.get_by_text("The XML is cut short")).to_be_visible()
    picker.set_input_files({"name": "unit.prsx", "mimeType": "text/xml", "buffer": PRSX.encode("utf-16")})
    laptop.get_by_text("Details, 3 not used").click()
    expect(laptop.get_by_text("Skill Scrounge, level 2")).to_be_visible()
    laptop.get_by_role("button", name="Import 1 of 2").click()

    expect(laptop.get_by_role("heading", name="Inés Varga", level=1)).to_be_visible()
