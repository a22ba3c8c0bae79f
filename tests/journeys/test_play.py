import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.journeys.steps import key, press, seat, settled, track, type_in

pytestmark = pytest.mark.browser


def test_a_routine_attack_takes_two_keys(sample, laptop):
    laptop.goto(sample.fight)
    key(laptop, "n")
    expect(laptop.get_by_role("button", name="Roll Enter")).to_be_in_viewport(ratio=1)
    key(laptop, "3")
    key(laptop, "Enter")
    expect(laptop.locator("#log .entry").first).to_contain_text(re.compile("Ilya Brandt (hits|misses) Pirate 3"))


def test_each_form_of_the_panel_stays_live_and_an_attribute_check_rolls(sample, laptop):
    laptop.goto(sample.fight)
    for mode in "oimwvxzc":
        key(laptop, mode)
        expect(laptop.locator("#panel form[data-live][hx-post]")).to_have_count(1)
    laptop.get_by_text("STR", exact=True).click()
    settled(laptop)
    press(laptop, "Roll Enter")
    expect(laptop.locator("#log")).to_contain_text("Mara Okonkwo tries STR")


def test_keys_typed_ahead_act_for_the_next_combatant(sample, laptop):
    laptop.goto(sample.fight)
    laptop.get_by_role("button", name="Next").click()
    laptop.keyboard.type("2kr30\n")
    entry = laptop.locator("#log .entry").first
    expect(entry).to_contain_text(re.compile("Ilya Brandt (hits|misses) Pirate 2"))
    why = entry.get_by_text("Why?").first
    why.click()
    expect(entry).to_contain_text("Light cover")
    why.click()  # left open, it covers the link after some rolls
    press(laptop, re.compile("^Change: Ilya Brandt"), "link")
    expect(laptop.get_by_label("Range", exact=True)).to_have_value("30")
    expect(laptop.locator(".heading")).to_contain_text("Ilya Brandt acts")


def test_a_long_order_follows_the_turn_beside_the_panel(sample, laptop):
    laptop.goto(sample.fight)
    type_in(laptop, "Add combatants", "20 civilians")
    laptop.goto(sample.fight + "?_initiative")
    press(laptop, "Set initiative")
    laptop.keyboard.type("n" * 14)
    settled(laptop)
    expect(laptop.locator(".seat[aria-current]")).to_be_in_viewport()
    expect(laptop.locator("#panel")).to_be_in_viewport()


def test_quick_taps_on_a_stepper_all_count(table, phone):
    phone.goto(table.character + "build/")
    for _ in range(4):
        phone.get_by_role("button", name="Raise EDG").tap()
    expect(phone.get_by_role("status", name="EDG")).to_have_text("7")


def test_a_blocked_undo_offers_to_undo_back_to_there(sample, laptop):
    laptop.goto(sample.fight)
    key(laptop, "n")
    laptop.locator(".entry", has_text="hits Pirate 1").get_by_role("button", name="Undo").click()
    expect(laptop.get_by_text("Mara Okonkwo is done")).to_be_visible()
    laptop.get_by_role("button", name="Undo all 2").click()
    expect(track(seat(laptop, "Pirate 1"), "Damage 0 of 8")).to_be_visible()

    key(laptop, "y")
    expect(track(seat(laptop, "Pirate 1"), "Damage 2 of 8")).to_be_visible()


def test_a_player_follows_the_fight_and_takes_their_turn(sample, laptop, phone):
    phone.goto(sample.fight)
    laptop.goto(sample.fight)
    type_in(laptop, "Add combatants", "zoe kell")
    press(laptop, "Change Zoë Kell", "link")
    laptop.get_by_role("textbox", name="Initiative").fill("20")
    key(laptop, "Enter")
    done = laptop.get_by_role("button", name="Done this turn")
    if done.get_attribute("aria-pressed") == "true":  # the server rolled her in ahead of whoever was acting
        done.click()

    expect(phone.get_by_role("heading", name="Zoë Kell: your turn")).to_be_visible()
    expect(phone.get_by_text("Soldier")).to_have_count(0)
    press(phone, "Move", "link")
    phone.get_by_label("Run 20 m").check()
    settled(phone)
    press(phone, "Move")
    press(phone, "End my turn")
    expect(laptop.locator("#log")).to_contain_text("Zoë Kell runs 20 m")
    expect(laptop.locator(".heading")).to_contain_text("Mara Okonkwo acts")

    save_against_a_hit_that_is_then_corrected(laptop, phone)


def save_against_a_hit_that_is_then_corrected(laptop, phone):
    key(laptop, "Escape")
    key(laptop, "x")
    laptop.get_by_role("radio", name="Zoë Kell").check()
    settled(laptop)
    type_in(laptop, "Damage", "4")
    type_in(phone, "Dice rolled for the save", "3 4")
    expect(laptop.locator("#log .entry").first).to_contain_text("Zoë Kell tries an Edge save")
    expect(phone.get_by_role("button", name="Try an Edge save")).to_have_count(0)
    expect(track(seat(phone, "Zoë Kell"), "Damage 4 of 10")).to_be_visible()

    laptop.locator("#log .entry").nth(1).get_by_role("link", name="Change").click()
    laptop.locator(".dock").get_by_label("Damage").fill("2")
    expect(laptop.locator("#differences")).to_contain_text("→ 2 damage")
    press(laptop, "Correct it")
    expect(track(seat(phone, "Zoë Kell"), "Damage 2 of 10")).to_be_visible()


def test_rolling_from_the_sheet_with_own_dice_and_edge(table, phone):
    phone.goto(table.character + "sheet/")
    press(phone, "Small Arms")
    expect(phone.locator(".dock .die").first).to_be_visible()
    press(phone, "Close", "link")

    press(phone, "Why? Terms and options for Small Arms", "link")
    phone.get_by_label("Very difficult").check()
    expect(phone.locator("[data-chance]")).to_have_text("58%")
    type_in(phone, "Dice rolled", "2 4")
    expect(phone.locator("[data-verdict]")).to_have_text("Failure")
    press(phone, "Burn 1 Edge for +1")
    expect(phone.locator("[data-verdict]")).to_have_text("Success")
    expect(phone.locator("#condition")).to_contain_text("Edge 2 of 3")


def test_back_closes_a_panel(table, phone):
    phone.goto(table.character + "build/")
    press(phone, "Rank +3", "link")
    press(phone, "Lower Rank")
    expect(phone.locator(".budget-bar")).to_contain_text("100 XP left")
    phone.go_back()
    expect(phone.locator(".dock")).to_have_count(0)
    expect(phone.get_by_role("link", name="Rank +2")).to_be_visible()


def test_a_portrait_is_saved_when_it_is_chosen(table, phone):
    picture = io.BytesIO()
    Image.new("RGB", (900, 700), "teal").save(picture, "JPEG")
    phone.goto(table.character + "biography/")
    chooser = phone.get_by_label("Choose a picture")

    chooser.set_input_files({"name": "me.jpg", "mimeType": "image/jpeg", "buffer": b"not a picture"})
    expect(phone.get_by_text("damaged or is not")).to_be_visible()
    chooser.set_input_files({"name": "me.jpg", "mimeType": "image/jpeg", "buffer": picture.getvalue()})
    expect(phone.get_by_alt_text("Portrait of Zoë Kell")).to_have_js_property("naturalWidth", 480)


def test_seasoning_pays_for_an_affiliation_and_its_choice(table, laptop):
    laptop.goto(table.character + "concept/")
    type_in(laptop, "Age", "23")
    for label, option in (("Affiliation", "lyran-alliance"), ("Sub-affiliation", "skye-province")):
        laptop.get_by_label(label, exact=True).select_option(option)
        settled(laptop)
    type_in(laptop, "−100 XP to Combat Paralysis or Glass Jaw", "glass jaw")

    expect(laptop.locator("[data-xp-left]")).to_have_text("50")
    expect(laptop.get_by_label("Born", exact=True)).to_have_value("1 January 3044")
    expect(laptop.get_by_label("Sub-affiliation")).to_have_value("skye-province")
    expect(laptop.locator("#advice")).not_to_contain_text("Combat Paralysis")


def test_the_gm_returns_a_build_and_the_player_reads_why(table, laptop, phone):
    phone.goto(table.character + "build/")
    press(phone, "Enter play")
    laptop.goto(table.campaign + "approvals/")
    press(laptop, "Return")
    expect(laptop.get_by_text("Say what to change")).to_be_visible()
    laptop.get_by_label("Comment for the player").fill("Name the Compulsion")
    press(laptop, "Return")
    expect(phone.get_by_text("The GM returned this build: Name the Compulsion")).to_be_visible()
