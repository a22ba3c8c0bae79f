import pytest
from playwright.sync_api import expect

from tests.journeys.steps import press, settled, tab, type_in

pytestmark = pytest.mark.browser


def follow(page, name, role="link"):
    with page.expect_navigation():
        page.get_by_role(role, name=name, exact=True).first.click()


def test_a_company_goes_from_the_hiring_hall_to_its_final_payment(table, gm, laptop, phone):
    campaign, zoe = (url.split("/")[-2] for url in (table.campaign, table.character))
    unit = gm.post("units/", campaign=campaign, name="Kell's Own", leader=zoe, reputation_xp=300, treasury=100_000)
    gm.post("personnel/", unit=unit["id"], role="MechWarrior", count=12)
    gm.post("halls/", campaign=campaign, name="Galatea", missions=3)

    phone.goto(table.campaign)
    tab(phone, "Contracts")
    phone.get_by_label("Galatea").check()
    settled(phone)
    phone.get_by_text("Type the dice for each offer").click()
    for label, dice in (("Employer", "6 6 4"), ("Mission", "6 6 5")):
        phone.get_by_label(label, exact=True).first.fill(dice)
    phone.get_by_label("Dice rolled").fill("3 4")
    phone.get_by_label("Dice rolled").press("Enter")
    offer = phone.get_by_role("article", name="Objective Raid for Federated Suns")
    expect(offer).to_contain_text("72,000")

    follow(phone, "Negotiate")
    talks = phone.url
    laptop.goto(talks)
    laptop.get_by_label("Savant").check()
    expect(laptop.get_by_text("The employer rolls 2D6+5")).to_be_visible()
    phone.get_by_label("Or hire one").select_option("regular")
    settled(phone)
    phone.get_by_label("Dice rolled").fill("6 6 6 6 6")
    phone.get_by_label("Dice rolled").press("Enter")
    expect(phone.get_by_text("The unit presses on command rights: up")).to_be_visible()
    expect(laptop.get_by_text("Net margin +").first).to_be_visible()
    assert [secret for secret in ("Savant", "Net margin") if secret in phone.content()] == []

    follow(phone, "Accept…")
    phone.get_by_label("At the end").check()
    settled(phone)
    press(phone, "Sign for 216,000")

    laptop.goto(f"{table.campaign}calendar/preview/?to=3067-06-01")
    follow(laptop, "Advance to 1 June 3067", "button")
    laptop.goto(phone.url)
    press(laptop, "End it…", "link")
    press(laptop, "End the contract")

    expect(phone.locator("#deal")).to_contain_text("Success")
    tab(phone, "Contracts")
    expect(phone.get_by_text("Galatea · between contracts")).to_be_visible()
    expect(phone.get_by_text("Success · paid")).to_be_visible()
    lines = gm.get(f"contracts/{talks.split('/')[-3]}/payments/")["results"]
    assert max(line["amount"] for line in lines) == 216_000

    for name in ("Léa Voss", *(f"Clerk {number}" for number in range(12))):
        gm.post("characters/", campaign=campaign, name=name, kind="pc")
    tab(laptop, "Treasury")
    press(laptop, "Move money", "link")
    laptop.get_by_label("Treasury to purse").check()
    laptop.get_by_label("C-bills", exact=True).fill("500")
    type_in(laptop, "Purse", "clerk")
    expect(laptop.get_by_text("12 names match")).to_be_visible()
    type_in(laptop, "Purse", "lea")
    press(laptop, "Move it")
    expect(laptop.get_by_role("row", name="To Léa Voss")).to_contain_text("−500")
