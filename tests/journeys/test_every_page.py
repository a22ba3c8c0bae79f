import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

CAMPAIGN = ["", "people/", "journal/", "house-rules/", "characters/", "characters/new/", "encounters/", "reference/"]
CHARACTER = ["sheet/", "sheet/?skill=Perception", "concept/", "build/", "gear/", "biography/", "history/", "?card"]


def pages_of(table):
    yield from (table.site + path for path in ("/", "/account/", "/nowhere/"))
    yield from (table.campaign + path for path in CAMPAIGN)
    yield from (table.character + path for path in CHARACTER)
    yield table.fight


def faults_on(page, url):
    page.goto(url)
    found = Axe().run(page).response["violations"]
    faults = [f"{url}: {each['id']} at {each['nodes'][0]['target']}" for each in found if each["impact"] != "minor"]
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        faults.append(f"{url} scrolls sideways")
    return faults


def test_a_players_pages_are_accessible_and_fit_a_phone(table, phone):
    phone.emulate_media(color_scheme="light")
    assert [fault for url in pages_of(table) for fault in faults_on(phone, url)] == []


def test_a_gms_pages_are_accessible_in_the_dark_theme(table, laptop):
    laptop.emulate_media(color_scheme="dark")
    own = [table.campaign + "approvals/", table.campaign + "settings/", table.fight + "?_initiative"]
    assert [fault for url in [*pages_of(table), *own] for fault in faults_on(laptop, url)] == []


def test_the_chosen_theme_is_remembered(table, laptop):
    laptop.emulate_media(color_scheme="light")
    laptop.locator("#account-menu summary").click()
    laptop.get_by_role("button", name="Light or dark theme").click()
    laptop.reload()
    expect(laptop.locator("body")).to_have_css("background-color", "rgb(20, 23, 28)")


def test_the_api_reference_needs_no_network(site, laptop):
    asked = []
    laptop.on("request", lambda request: asked.append(request.url))
    laptop.goto(f"{site}/api/docs/")
    laptop.get_by_role("link", name="encounters").click()
    expect(laptop.get_by_text("/actions/").first).to_be_visible()
    assert [url for url in asked if not url.startswith((site, "data:"))] == []
