import pytest
from playwright.sync_api import expect

from tests.journeys.members import Member
from tests.journeys.steps import press, settled, tab

pytestmark = pytest.mark.browser

LETTERS = {"gunnery": "A", "logistics": "B", "tactics": "C", "piloting": "D", "bloodname": "E", "ability_xp": "F"}
MODELS = {"light": ("Adder", 35), "medium": ("Nova", 50), "heavy": ("Timber Wolf", 75)}
ROLLS = (14, 16, 17, 7)  # each is five 'Mechs


def fill(member, route, points):
    for point in points:
        chassis, tons = MODELS[point["holds"]]
        member.post(route + "fill/", point=point["id"], chassis=chassis, tons=tons, battle_value=2000, year=3050)


def ready_made(member, campaign, name):
    route = f"trinaries/{member.post('trinaries/', campaign=campaign['id'], name=name, clan='Jade Falcon')['id']}/"
    member.patch(route + "avatar/", **LETTERS)
    member.post(route + "roll/", dice=dict(zip(("star", "star_2", "star_3", "star_4"), ROLLS, strict=True)))
    fill(member, route, member.post(route + "keep/", rolls=ROLLS[:3])["points"])
    return member.post(route + "muster/")


def follow(page, name):
    with page.expect_navigation():
        page.get_by_role("link", name=name).first.click()


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def build(page, member, league):
    page.goto(league + "forces/?_found")
    page.get_by_label("Name", exact=True).fill("Wolf Striker")
    page.get_by_label("Clan", exact=True).select_option("Wolf")
    with page.expect_navigation():
        page.get_by_role("button", name="Found it").click()
    route = f"trinaries/{page.url.split('/')[4]}/"
    member.patch(route + "avatar/", **LETTERS | {"logistics": "F", "ability_xp": "B"})
    page.reload()
    page.get_by_role("group", name="Logistics").get_by_role("button", name="+60").click()
    settled(page)

    follow(page, "Next: Stars")
    for number, total in enumerate(ROLLS, 1):
        page.get_by_label(f"Roll {number}").fill(str(total))
    press(page, "Roll 4 Stars")
    for total in ROLLS[:3]:
        page.locator(f"#roll-{total} input").check()
    press(page, "Keep these three")

    fill(member, route, member.get(route)["points"][:-1])
    follow(page, "Next: Points")
    expect(page.locator("#standing")).to_contain_text("Not yet legal")
    press(page, "Fill the empty Points", "link")
    press(page, "Enter by hand", "link")
    for label, text in {"Chassis": "Summoner", "Tons": "70", "BV": "3000", "Year": "3050"}.items():
        page.locator("#point-dock").get_by_label(label, exact=True).fill(text)
    press(page, "Fill")
    press(page, "Muster the force")
    expect(page.get_by_text("740 Warchest Points")).to_be_visible()


def test_two_players_go_from_building_a_force_through_a_bid_to_repairs(site, gm, player, phone, laptop):
    campaign = gm.post("campaigns/", name="The Watch", date="3069-01-01")
    gm.patch(f"campaigns/{campaign['id']}/", house_rules={"clan_league": True})
    league, rival = f"{site}/campaigns/{campaign['id']}/", Member(site, "falcon")
    for member, page in ((player, phone), (rival, laptop)):
        member.post("memberships/", invite=campaign["invite"])
        member.sit_at(page)
    build(phone, player, league)
    falcons = ready_made(rival, campaign, "Falcon Talon")

    hill = {"name": "Take the hill", "reward": 200, "victory_points": 7}
    track = gm.post("tracks/", campaign=campaign["id"], name="Raid", cost=50, objectives=[hill])
    mission = f"missions/{gm.post('missions/', campaign=campaign['id'], track=track['id'])['id']}/"
    rival.post(mission + "attend/", trinary=falcons["id"])
    phone.goto(f"{site}/{mission}")
    phone.get_by_role("button", name="I am coming").click()
    settled(phone)
    (wolves,) = gm.get(f"trinaries/?campaign={campaign['id']}&search=wolf")["results"]
    seated = gm.post("matches/", mission=mission.split("/")[1], trinaries=[falcons["id"], wolves["id"]])
    match = f"matches/{seated['id']}/"

    laptop.goto(f"{site}/{match}")
    laptop.get_by_label("Your own die").fill("1")
    press(laptop, "Roll for the first bid")
    press(laptop, "Bid away Star 3", "link")
    laptop.locator("#place-bid button").click()
    phone.goto(f"{site}/{match}")
    expect(phone.locator("#bid")).to_contain_text("To beat")
    press(phone, "Bid away Star 2", "link")
    press(phone, "Drop Point 3.1", "link")
    phone.locator("#place-bid button").click()
    press(laptop, "Concede")  # once its page has caught up by itself
    gm.post(match + "result/", objectives=[track["objectives"][0]["id"]])

    phone.reload()
    follow(phone, "After the battle")
    phone.get_by_role("group", name="Summoner").get_by_label("Condition 2").check()
    settled(phone)
    follow(phone, "See the quote")
    press(phone, "Pay and refit")
    tab(phone, "Warchest")
    expect(phone.locator("[data-warchest]")).to_have_text(str(740 - 50 + 200 + 60 - 35))
    expect(phone.locator(".ledger tbody tr")).to_have_count(6)
    assert fits(phone)

    laptop.goto(f"{site}/trinaries/{wolves['id']}/")
    expect(laptop.locator("main")).not_to_contain_text("Warchest")
    assert rival.get(f"trinaries/{falcons['id']}/")["warchest"] == 760 + 2 * 60
    phone.goto(league + "standings/")
    expect(phone.locator("[data-picks-next]")).to_contain_text("Wolf Striker did best")
    expect(phone.locator("#standings tbody tr").first.get_by_role("cell")).to_have_text(["1", "1", "7"])
    assert fits(phone)
