import io
import json
import urllib.request

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.journeys.steps import key, press, seat, sign_up, tab, track, type_in

pytestmark = pytest.mark.browser


def test_from_first_account_to_a_fight_and_the_api(first_run, laptop, phone):
    invite = start_campaign(laptop, first_run)
    build_hot_shot(phone, invite)
    approve(laptop)
    expect(phone.locator(".heading")).to_contain_text("In play")
    shoot_and_undo(laptop, phone)

    sheet = pull_sheet(phone)
    assert (sheet["name"], sheet["cbills"], sheet["xp"]["unspent"]) == ("Mara Okonkwo", 950, 76)
    assert [(gear["name"], gear["loaded"]) for gear in sheet["gear"]] == [("Auto-Pistol", 10)]


def start_campaign(laptop, welcome_url):
    laptop.goto(welcome_url)
    sign_up(laptop, "Greta")
    laptop.get_by_label("Campaign name").fill("Grey Lancers")
    laptop.get_by_role("button", name="Start as GM").click()
    laptop.get_by_role("link", name="Show the invite").click()
    expect(laptop.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    return laptop.get_by_label("Invite link").input_value()


def build_hot_shot(phone, invite):
    phone.goto(invite)
    sign_up(phone, "Paul")
    phone.get_by_role("link", name="Build one").click()
    phone.get_by_label("Name").fill("Mara Okonkwo")
    phone.get_by_role("button", name="Hot Shot").click()
    budget = phone.locator(".budget-bar")
    expect(budget).to_contain_text("0 XP left of 5,000")
    press(phone, "Lower CHA")
    press(phone, "Raise Small Arms")
    expect(budget).to_contain_text("76 XP left")
    phone.get_by_label("Name the Compulsion").fill("Gambling")
    key(phone, "Enter")
    expect(phone.get_by_role("link", name="Compulsion/Gambling")).to_be_visible()

    tab(phone, "Gear")
    phone.get_by_role("searchbox").fill("auto pistol")
    expect(phone.get_by_text("Auto-Pistol (Nambu)")).to_be_visible()
    press(phone, "Buy Auto-Pistol for 50")
    expect(phone.locator("[data-balance]")).to_have_text("950")

    phone.get_by_role("button", name="Enter play").click()
    expect(phone.locator(".heading")).to_contain_text("Waiting for the GM")
    phone.get_by_text("PDF").click()
    printed = phone.request.get(phone.get_by_role("link", name="A4").evaluate("link => link.href"))
    text = PdfReader(io.BytesIO(printed.body())).pages[0].extract_text()
    assert "Mara Okonkwo" in text
    assert "Auto-Pistol" in text


def approve(laptop):
    tab(laptop, "Approvals")
    expect(laptop.get_by_text("Auto-Pistol has Legality C")).to_be_visible()
    press(laptop, "Approve")
    expect(laptop.get_by_text("Nothing is waiting")).to_be_visible()


def shoot_and_undo(laptop, phone):
    tab(laptop, "Combat")
    laptop.get_by_label("Encounter name").fill("Fuel depot")
    laptop.get_by_role("button", name="Set it up").click()
    type_in(laptop, "Add combatants", "3 guards")
    expect(laptop.locator(".seat b")).to_have_text(["Mara Okonkwo", "Guard 1", "Guard 2", "Guard 3"])
    expect(laptop.get_by_label("Add combatants")).to_be_empty()
    press(laptop, "Roll initiative N")
    expect(laptop.locator(".heading")).to_contain_text("Turn 1")

    press(laptop, "Mara Okonkwo", "link")
    key(laptop, "2")
    laptop.get_by_label("Range in metres").fill("18")
    laptop.get_by_label("Light", exact=True).check()
    expect(laptop.locator("[data-chance]")).to_have_text("72%")
    type_in(laptop, "Dice rolled", "5 6")
    guard, pistol = seat(laptop, "Guard 2"), laptop.locator(".pill", has_text="Auto-Pistol")
    expect(track(guard, "Damage 3 of 8")).to_be_visible()
    expect(track(guard, "Fatigue 1 of 8")).to_be_visible()
    expect(track(seat(laptop, "Guard 1"), "Damage 0 of 8")).to_be_visible()
    expect(laptop.get_by_label("Dice rolled")).to_be_empty()
    # If it was that guard's turn and the server's dice felled him, the panel has gone on to whoever is next.
    press(laptop, "Mara Okonkwo", "link")
    expect(pistol).to_contain_text("9 of 10")
    expect(phone.get_by_text("9 left")).to_be_visible()

    key(laptop, "u")
    expect(track(guard, "Damage 0 of 8")).to_be_visible()
    expect(track(guard, "Fatigue 0 of 8")).to_be_visible()
    press(laptop, "Mara Okonkwo", "link")
    expect(pistol).to_contain_text("10 of 10")
    expect(phone.get_by_text("10 left")).to_be_visible()


def pull_sheet(phone):
    site, _, path = phone.url.partition("/characters/")
    phone.goto(f"{site}/account/")
    type_in(phone, "What it is for", "Overlay")
    token = phone.get_by_label("The new token").input_value()
    request = urllib.request.Request(f"{site}/api/v1/characters/{path}", headers={"Authorization": f"Token {token}"})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
        return json.load(reply)
