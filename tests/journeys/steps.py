"""Things that a person does on a page."""

from playwright.sync_api import expect

PASSWORD = "correct horse battery"


def sign_up(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="account").click()
    expect(page.get_by_role("navigation", name="Main")).to_be_visible()


def settled(page):
    """Wait until what was just done is saved and drawn."""
    expect(page.locator("html")).not_to_have_attribute("data-busy", "")


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.click()
    settled(page)


def type_in(page, label, text, then="Enter"):
    field = page.get_by_label(label, exact=True)
    field.fill(text)
    field.press(then)
    settled(page)


def key(page, name):
    page.keyboard.press(name)
    settled(page)


def tab(page, name):
    link = page.get_by_role("navigation").get_by_role("link", name=name, exact=True)
    with page.expect_navigation():
        link.click()


def seat(page, name):
    return page.locator(".seat", has=page.get_by_text(name, exact=True))


def track(place, reading):
    return place.get_by_role("img", name=reading, exact=True)
