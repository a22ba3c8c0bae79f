import re

import pytest
from playwright.sync_api import expect

from tests.journeys.steps import key, press, settled, type_in

pytestmark = pytest.mark.browser


def token(page, name):
    return page.locator(".token", has_text=name)


def middle(page, name):
    circle = token(page, name).locator("circle")
    circle.evaluate("circle => circle.scrollIntoView({block: 'center'})")
    box = circle.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag_by_mouse(page, name, pixels):
    x, y = middle(page, name)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + pixels, y, steps=2)
    page.mouse.up()
    settled(page)


def drag_by_touch(page, name, pixels):
    x, y = middle(page, name)
    screen = page.context.new_cdp_session(page)
    for kind, across in (
        ("touchStart", [x]),
        ("touchMove", [x + pixels / 2]),
        ("touchMove", [x + pixels]),
        ("touchEnd", []),
    ):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": at, "y": y} for at in across]})


def test_a_gm_and_a_player_share_the_field(table, laptop, phone):
    laptop.goto(table.fight)
    type_in(laptop, "Add combatants", "zoe kell")
    press(laptop, "Lay out the sides")
    laptop.goto(table.fight + "?_initiative")
    for field in laptop.locator("#initiative [name^='dice.']").all():
        field.fill({"dice.Ilya Brandt": "11", "dice.Zoë Kell": "10"}.get(field.get_attribute("name"), "3"))
    laptop.get_by_role("button", name=re.compile("Set initiative|Start this turn over")).click()
    settled(laptop)

    phone.goto(table.fight)
    expect(phone).to_have_title(re.compile("^You are next"))
    expect(token(laptop, "Soldier")).to_have_count(1)
    assert "Soldier" not in phone.content()

    key(laptop, "p")
    for name in ("ArrowUp", "ArrowUp", "ArrowUp", "Enter"):
        key(laptop, name)
    expect(phone.locator("#log")).to_contain_text("Ilya Brandt walks 3 m")

    before = token(phone, "Pirate 2").get_attribute("data-spot")
    drag_by_mouse(laptop, "Pirate 2", -60)
    expect(token(phone, "Pirate 2")).not_to_have_attribute("data-spot", before)

    phone.evaluate("() => { navigator.vibrate = () => (window.buzzed = true); }")
    phone.get_by_role("heading", level=1).tap()
    phone.context.set_offline(True)
    expect(phone.locator("#offline")).to_be_visible()
    key(laptop, "n")
    phone.context.set_offline(False)
    expect(phone.locator("#toasts")).to_contain_text("Caught up")
    expect(phone.locator("#notice")).to_contain_text("Your turn")
    expect(phone).to_have_title(re.compile("^Your turn"))
    assert phone.evaluate("window.buzzed")

    drag_by_touch(phone, "Zoë Kell", 70)
    expect(laptop.locator("#log")).to_contain_text(re.compile(r"Zoë Kell (walks|runs) \d+ m"))
