import pytest
from playwright.sync_api import expect

from tests.journeys.steps import press

pytestmark = pytest.mark.browser


def test_a_suit_takes_a_critical_hit_and_its_diagram_shows_it(site, gm, laptop):
    campaign = gm.post("campaigns/", name="Grey Lancers")
    fight = gm.post("encounters/", campaign=campaign["id"], name="Boarding")
    gunner, _ = (gm.post("combatants/", encounter=fight["id"], who=who, side=who) for who in ("Soldier", "Guard"))
    gm.post(f"combatants/{gunner['id']}/suit/", pattern="Line suit", training=3)
    gm.sit_at(laptop)

    laptop.goto(f"{site}/encounters/{fight['id']}/")
    press(laptop, "Change Guard", "link")
    laptop.locator("#edit-suit summary").click()
    press(laptop, "Grenadier")
    expect(laptop.locator(".dock")).to_contain_text("Guard in Grenadier: armor 9 of 9")
    press(laptop, "Close", "link")
    expect(laptop.locator(".dock")).to_have_count(0)

    laptop.locator("#situation summary").click()
    for roll, faces in {"location": "2", "critical": "7", "critical_slot": "3", "attack": "5 4"}.items():
        laptop.locator(f"[name='dice.{roll}']").fill(faces)
    press(laptop, "Roll Enter")
    expect(laptop.locator("#log .entry").first).to_contain_text("Critical hit on Guard: Sensors (head 3).")
    expect(laptop.locator("#panel .suit .head .hit:visible")).to_contain_text("Sensors")
