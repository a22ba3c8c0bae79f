import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_one_round_of_a_firefight(gm, player, table, laptop, phone):
    campaign, log = table.campaign.split("/")[-2], laptop.locator("#log")
    gm.patch(f"campaigns/{campaign}/", house_rules={"battlelords": True})
    figures = {"campaign": campaign, "body_points": 20, "weapons": ["Savage-B"]}
    player.post("battlelords/fighters/", name="Brakk", initiative_modifier=-10, **figures)
    guard = gm.post("battlelords/fighters/", name="Guard", armor="AKM", **figures)
    fight = gm.post("battlelords/fights/", campaign=campaign, name="The docks", party=True)
    gm.post("battlelords/seats/", fight=fight["id"], fighter=guard["id"])

    laptop.goto(f"{table.site}/battlelords/fights/{fight['id']}/")
    laptop.get_by_role("button", name="Roll initiative").click()
    laptop.get_by_label("First action").select_option("full_move")
    expect(laptop.get_by_label("Metres")).to_be_visible()
    laptop.get_by_role("button", name="Declare").click()
    expect(log).to_contain_text("Guard: Full move toward Brakk")

    phone.goto(laptop.url)
    expect(phone.locator("#notice")).to_contain_text("Your turn")
    phone.get_by_role("button", name="Declare").click()
    expect(phone.locator("#notice")).to_contain_text("Everyone has declared")
    for button in ("Segment 1", "Go on", "Segment 2"):
        laptop.get_by_role("button", name=button).click()

    expect(phone.locator("[data-chance]")).to_have_text("73%")
    phone.get_by_text("Type the other dice").click()
    for label, die in {"Your d100": "73", "Damage 2d4": "4 4", "Location d100": "20"}.items():
        phone.get_by_label(label).fill(die)
    phone.get_by_role("button", name="Roll").click()
    expect(laptop.locator("#order")).to_contain_text("19/20 BP")
    for button in ("Go on", "Segment 3", "Go on", "Next round"):
        laptop.get_by_role("button", name=button).click()
    expect(laptop.get_by_role("button", name="Same as last round")).to_be_visible()
