import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_a_note_is_written_with_a_link_and_found_by_a_key(table, laptop):
    laptop.goto(table.campaign + "notes/")
    laptop.get_by_label("Title", exact=True).fill("The depot job")
    laptop.keyboard.press("Enter")
    text = laptop.get_by_label("Text", exact=True)
    expect(text).to_be_focused()
    laptop.keyboard.type("Roll [[percep\n")
    expect(text).to_be_focused()
    laptop.keyboard.type(" at the gatehouse")
    laptop.get_by_role("link", name="Done").click()
    laptop.wait_for_url(lambda url: not url.endswith("/write/"))
    note = laptop.url
    expect(laptop.get_by_role("link", name="Perception")).to_be_visible()

    laptop.goto(table.campaign + "play-log/")
    laptop.keyboard.press("Control+k")
    laptop.keyboard.type("gateh")
    expect(laptop.get_by_role("option").first).to_contain_text("Roll Perception at the gatehouse")
    laptop.keyboard.press("Enter")
    laptop.wait_for_url(note)
