import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_a_whole_turn_of_a_battle(table, laptop, phone):
    log = laptop.locator("#log")
    laptop.goto(f"{table.campaign}battles/")
    laptop.get_by_label("Battle name").fill("The ford")
    laptop.get_by_role("button", name="Set it up").click()
    laptop.get_by_role("button", name="Add a new Portreeve").click()
    expect(log).to_contain_text("Joining Party")
    laptop.get_by_role("radio", name="Opposition").check()
    expect(laptop.locator("html")).not_to_have_attribute("data-busy", "")
    laptop.get_by_role("button", name="Add a new Bellfounder").click()
    expect(log).to_contain_text("Joining Opposition")
    laptop.get_by_label("Commander").first.select_option(label="player")
    expect(log).to_contain_text("commanded by player")
    laptop.get_by_role("textbox", name="Party").fill("3")
    laptop.get_by_role("textbox", name="Opposition").fill("9")
    laptop.get_by_role("button", name="Begin").click()
    expect(log).to_contain_text("Party moves first")

    phone.goto(laptop.url)
    expect(phone.locator("#notice")).to_contain_text("Your turn")
    phone.get_by_label("Hexes").fill("2")
    phone.get_by_role("button", name="Move", exact=True).click()
    expect(laptop.locator("#notice")).to_contain_text("Next: Bellfounder")
    laptop.keyboard.press("Enter")
    expect(log).to_contain_text("holds its ground")
    laptop.keyboard.press("n")

    phone.get_by_label("Range").fill("3")
    phone.get_by_text("Type your own dice").click()
    for dice in phone.locator("#own-dice fieldset").all():
        faces = "366" if "AC/20" in dice.inner_text() else "111"
        for colour, face in zip(("White", "Blue", "Red"), faces, strict=True):
            dice.get_by_label(colour).fill(face)
    phone.get_by_role("button", name="Fire 7 weapons").click()
    expect(laptop.locator("#order")).to_contain_text("20 to land")
    laptop.get_by_label("Dice for Bellfounder").fill("1 2")
    laptop.get_by_role("button", name="End the phase").click()
    expect(phone.locator("#order")).to_contain_text("Prone")

    laptop.keyboard.press("e")
    expect(log).to_contain_text("Turn 1, half move")
    laptop.keyboard.press("e")
    expect(log).to_contain_text("Opposition moves first")
