import pytest
from playwright.sync_api import expect

from tests.journeys.steps import press, settled, tab, type_in

pytestmark = pytest.mark.browser


def choose(page, label, option):
    page.get_by_label(label, exact=True).select_option(label=option)
    settled(page)


def take(page, key):
    page.locator(f"#module-{key}").click()
    settled(page)


def test_a_player_lives_a_life_changes_its_childhood_and_has_it_finished(table, phone):
    phone.goto(table.campaign + "characters/new/")
    phone.get_by_label("Name").fill("Ana Reyes")
    phone.get_by_role("button", name="Life modules").click()
    choose(phone, "Guide me as", "MechWarrior")
    choose(phone, "Affiliation", "Federated Suns (150 XP)")
    choose(phone, "Sub-affiliation", "Crucis March")
    press(phone, "Next: early childhood", "link")
    expect(phone.locator("#module-nobility")).to_contain_text("Suits: MechWarrior")
    take(phone, "nobility")
    press(phone, "Next: late childhood", "link")
    take(phone, "military-school")
    type_in(phone, "Put free XP on", "Stealth")
    press(phone, "Next: schools", "link")
    take(phone, "military-academy")
    phone.get_by_role("checkbox", name="Basic Training", exact=True).check()
    expect(phone.locator("[data-xp-left]")).to_have_text("2,335")

    phone.get_by_role("link", name="Early childhood").click()
    press(phone, "Change Nobility", "link")
    take(phone, "blue-collar")
    phone.get_by_role("navigation", name="Stages").get_by_role("link", name="Close").click()
    press(phone, "Fix them all")
    expect(phone.get_by_text("All are met.")).to_be_visible()

    phone.get_by_role("button", name="Finish it for me").click()
    phone.wait_for_url("**/build/")
    expect(phone.locator("#advice .breach")).to_have_count(0)
    tab(phone, "Sheet")
    phone.get_by_role("link", name="Where the XP came from").click()
    expect(phone.get_by_role("row", name="Stealth")).to_contain_text("Military School +35")
