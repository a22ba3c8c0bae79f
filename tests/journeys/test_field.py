import re
from contextlib import contextmanager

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


@contextmanager
def asleep(page):
    """Its timers stand still, and it wakes a minute later."""
    page.clock.install()
    page.reload()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    settled(page)
    yield
    page.clock.fast_forward("01:00")
    page.clock.resume()


def test_a_gm_and_a_player_share_the_field(sample, laptop, phone):
    laptop.goto(sample.fight)
    type_in(laptop, "Add combatants", "zoe kell")
    press(laptop, "Lay out the sides")
    laptop.goto(sample.fight + "?_initiative")
    for field in laptop.locator("#initiative [name^='dice.']").all():
        field.fill({"dice.Ilya Brandt": "11", "dice.Zoë Kell": "10"}.get(field.get_attribute("name"), "3"))
    laptop.get_by_role("button", name=re.compile("Set initiative|Start this turn over")).click()
    settled(laptop)

    phone.goto(sample.fight)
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

    with asleep(phone):
        key(laptop, "n")
    expect(phone.locator("#toasts")).to_contain_text("Caught up")
    expect(phone.locator("#notice")).to_be_hidden()


def test_a_grenade_is_thrown_at_a_spot_on_the_sketch(sample, gm, laptop):
    mara = gm.get(sample.fight.removeprefix(f"{sample.site}/"))["combatants"][0]
    gm.post("gear/", character=mara["character"], item="Grenade", equipped=True)
    laptop.goto(sample.fight)
    laptop.get_by_role("radio", name="Grenade").check()
    settled(laptop)
    laptop.locator(".sketch").click()
    expect(laptop.get_by_text("At the marked spot")).to_be_visible()
    key(laptop, "Enter")
    expect(laptop.locator("#log .entry").first).to_contain_text(re.compile("Mara Okonkwo (hits|misses) the spot"))
