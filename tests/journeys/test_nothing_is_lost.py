import re

import pytest
from playwright.sync_api import expect

from tests.journeys.steps import press, settled, type_in

pytestmark = pytest.mark.browser


def test_a_double_click_buys_once_even_when_the_page_redraws_between_the_clicks(table, laptop):
    laptop.goto(table.character + "gear/")
    buy = laptop.get_by_role("button", name="Buy Medical Kit for 10")
    buy.dblclick()
    expect(laptop.locator("[data-balance]")).to_have_text("990")
    settled(laptop)
    buy.hover()
    laptop.mouse.down(click_count=2)
    laptop.mouse.up(click_count=2)
    press(laptop, "Buy Flak Vest for 50")
    expect(laptop.locator("[data-balance]")).to_have_text("940")


def test_a_live_update_keeps_focus_and_half_typed_text(table, laptop, phone):
    phone.goto(table.character + "biography/")
    biography = phone.get_by_label("Biography", exact=True)
    biography.press_sequentially("Born on Gal")
    laptop.goto(table.character + "concept/")
    type_in(laptop, "Name", "Zoë Allard")

    expect(phone.get_by_role("heading", name="Zoë Allard")).to_be_visible()
    phone.keyboard.type("atea")
    biography.blur()
    settled(phone)
    laptop.goto(table.character + "biography/")
    expect(laptop.get_by_label("Biography", exact=True)).to_have_value("Born on Galatea")


def test_two_edits_of_one_field_give_a_notice_that_keeps_the_text(table, laptop, phone):
    for page in (phone, laptop):
        page.goto(table.character + "biography/")
    mine = phone.get_by_label("Notes", exact=True)
    mine.fill("The player's words")
    type_in(laptop, "Notes", "The GM's words", then="Tab")
    type_in(laptop, "Appearance", "Tall", then="Tab")
    expect(phone.get_by_label("Appearance")).to_have_value("Tall")

    mine.blur()
    expect(phone.get_by_text("changed elsewhere")).to_be_visible()
    expect(mine).to_have_value("The player's words")
    press(phone, "Save mine over it")
    expect(laptop.get_by_label("Notes", exact=True)).to_have_value("The player's words")


def test_leaving_the_page_from_a_field_saves_it(table, phone):
    phone.goto(table.character + "biography/")
    phone.get_by_label("Biography", exact=True).fill("Left in a hurry")
    phone.get_by_role("link", name="History").click()
    expect(phone.get_by_text("biography edited")).to_be_visible()


def test_offline_says_so_keeps_the_text_and_catches_up(table, phone):
    phone.goto(table.character + "biography/")
    phone.context.set_offline(True)
    type_in(phone, "Biography", "Written in a tunnel", then="Tab")
    expect(phone.get_by_text("Not saved: the server cannot be reached")).to_be_visible()
    expect(phone.locator("#offline")).to_be_visible()

    phone.context.set_offline(False)
    expect(phone.locator("#offline")).to_be_hidden()
    press(phone, "Try again")
    phone.reload()
    expect(phone.get_by_label("Biography", exact=True)).to_have_value("Written in a tunnel")


def test_an_emptied_name_is_not_called_saved(table, laptop):
    laptop.goto(table.character + "concept/")
    type_in(laptop, "Name", "  ")
    expect(laptop.get_by_text("This cannot be left empty.")).to_be_visible()


def test_bad_input_is_explained_beside_its_field_and_stays(sample, laptop):
    laptop.on("dialog", lambda leave_unsaved: leave_unsaved.accept())
    cases = [
        (sample.character + "build/", "Add a skill", "Smal Arm", "“Small Arms”"),
        (sample.character + "concept/", "Age", "old", "“old” is not a number"),
        (sample.character + "concept/", "Born", "30 February 3040", "no such day"),
        (sample.fight, "Dice rolled", "4 7", "cannot show 7"),
        (sample.campaign + "house-rules/", "Caps on single traits", "Welth 3", "“Wealth”"),
    ]
    for url, label, typed, cause in cases:
        laptop.goto(url)
        type_in(laptop, label, typed)
        field = laptop.get_by_label(label, exact=True)
        expect(field).to_have_accessible_description(re.compile(cause))
        expect(field).to_have_value(typed)
