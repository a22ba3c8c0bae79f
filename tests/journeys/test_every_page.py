import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

# Otherwise it describes every element that passes too.
AXE_OPTIONS = {"resultTypes": ["violations"], "reporter": "no-passes"}

# Axe is slow, so it sees each page once: a player's on the phone in daylight, or a GM's on the laptop in the dark.
PLAYERS = {
    "site": ["/", "/nowhere/"],
    "campaign": ["", "calendar/", "downtime/", "characters/new/", "characters/convert/", "reference/"],
    "character": ["sheet/?skill=Perception", "build/", "gear/", "biography/", "health/", "standing/", "?card"],
    "fight": [""],
    "unit": ["", "reputation/", "contracts/", "treasury/"],
}
GMS = {
    "site": ["/account/", "/account/delete/"],
    "campaign": [
        "calendar/preview/",
        "hangar/?_new",
        "forces/?_found",
        "cards/?_card=new",
        *("people/", "journal/", "house-rules/", "approvals/", "settings/", "table/", "health/"),
        *("deleted/", "former-players/"),
        *("landholds/?_grant", "adventures/", "characters/", "characters/import/", "encounters/", "designs/", "npcs/"),
    ],
    "character": [
        "sheet/",
        "concept/",
        "history/",
        "assets/",
        "assets/implants/?name=advanced-prosthetics",
        "advance/",
        "exchange/",
    ],
    "fight": ["?_initiative", "table/"],
}

# These are only checked for their width, on a GM's phone.
WITHOUT_AXE = {
    "campaign": [
        "battles/",
        "missions/?_track",
        "standings/",
        "megamek/",
        *("battlelords/armory/?_rack=weapon", "battlelords/charts/?_edit=critical-head"),
        "battlelords/?_new",
        "creatures/",
        "designer/",
        "platoons/",
        "power-npcs/?_steer=spymaster",
        "kits/",
        "journeys/",
        "worlds/",
        *("notes/", "play-log/", "search/?q=de"),
        "reference/total-warfare/",
        "reference/?shelf=gear",
        "reference/screen/",
        "reference/tables/?topic=wealth",
        *(f"reference/homebrew/{page}" for page in ("", "new/?kind=weapon", "files/")),
    ],
    "character": ["animals/", "suits/", "sheet/pilot-card/", "gear/dress/?occasion=royal", "gear/maintenance/"],
    "fight": ["forecast/"],
    "battle": ["", "display/"],
    "battlelord": ["?_roll&test=attack"],
    "firefight": [""],
    "contract": ["?_end"],
    "workshop": ["?_by=hired"],
    "offer": ["negotiation/"],
    "trinary": ["", "avatar/", "stars/"],
    "system": [""],
    "planet": ["", "map/?cell=F14"],
    **{
        start: [""]
        for start in ("landhold", "step", "species", "design", "animal", "platoon", "protomech", "suit", "supplies")
    },
}


def urls_of(table, pages):
    return [getattr(table, start) + path for start, paths in pages.items() for path in paths]


def sideways(page, url):
    assert page.goto(url).ok or url.endswith("/nowhere/"), url
    too_wide = page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
    return [f"{url} scrolls sideways"] if too_wide else []


def faults_on(page, url):
    faults = sideways(page, url)
    found = Axe().run(page, options=AXE_OPTIONS).response["violations"]
    faults += (f"{url}: {each['id']} at {each['nodes'][0]['target']}" for each in found if each["impact"] != "minor")
    return faults


def test_a_players_pages_are_accessible_and_every_page_fits_a_phone(everything, gm, phone):
    phone.emulate_media(color_scheme="light")
    phone.goto(everything.campaign + "characters/new/")
    phone.get_by_label("Name").fill("Ana Reyes")
    phone.get_by_role("button", name="Life modules").click()
    phone.wait_for_url("**/life/*")
    urls = [phone.url, *urls_of(everything, PLAYERS)]
    assert [fault for url in urls for fault in faults_on(phone, url)] == []

    gm.sit_at(phone)
    urls = [*urls_of(everything, GMS), *urls_of(everything, WITHOUT_AXE)]
    assert [fault for url in urls for fault in sideways(phone, url)] == []


def test_a_gms_pages_are_accessible_in_the_dark_theme(everything, laptop):
    laptop.emulate_media(color_scheme="dark")
    assert [fault for url in urls_of(everything, GMS) for fault in faults_on(laptop, url)] == []


def test_the_chosen_theme_is_remembered(table, laptop):
    laptop.emulate_media(color_scheme="light")
    laptop.goto(table.campaign)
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
