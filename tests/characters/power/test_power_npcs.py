from io import BytesIO

import pytest
from pypdf import PdfReader

from characters.power.rules.underworld import ORGANIZATIONS, Tier
from core.errors import Invalid
from tests.characters.exchange.files import people_in
from tests.characters.exchange.test_own_format import assert_imports_unchanged
from tests.characters.sheet.test_pdf import squeezed, text_of
from tests.characters.support import url
from tests.combat.fights import Fight
from tests.support import errors, named, stored_rows


@pytest.fixture
def generate(gm, campaign):
    return lambda status=201, **wishes: gm.post("power-npcs/", status, campaign=campaign["id"], **wishes)


@pytest.fixture
def enemy(owner, mara):
    return owner.post("traits/", character=mara["id"], name="Enemy/The Duke", tp=-9)


def as_character(npc):
    return {"id": npc["character"]}


def figures(npc):
    return [(each["spent"], each["limit"]) for each in npc["tallies"]]


def texts(receipt):
    return " ".join(each["text"] for each in receipt["warnings"])


def test_an_enemy_trait_makes_a_secret_npc_of_its_level_that_stays_tied_to_it(
    gm, owner, campaign, mara, enemy, generate
):
    before = stored_rows()
    npc = generate(trait=enemy["id"], template="Heroic Noble", seed=5, training={"main": "MechWarrior"})

    assert (npc["level"], npc["tied_to"], npc["trait"], npc["warnings"]) == (9, mara["id"], enemy["id"], [])
    assert figures(npc) == [(44, 44), (18, 18), (2, 2)]
    assert ", " in npc["styled_name"]  # a rank and a title
    page, sheet = f"/campaigns/{campaign['id']}/power-npcs/", f"/{url(mara, 'sheet/')}"
    assert all(npc["name"] in gm.browser.get(path).text for path in (page, sheet))
    seen = [
        owner.browser.get(sheet).text,
        *(str(owner.get(path)) for path in ("journal/", "characters/", "power-npcs/")),
    ]
    assert not any(npc["name"] in text or "Generate an NPC" in text for text in seen)
    assert owner.browser.get(page).status_code == 403
    owner.get(f"power-npcs/{npc['id']}/", 404)
    owner.post("power-npcs/", 403, campaign=campaign["id"])

    assert npc["name"] not in str(owner.undo(enemy, 409))
    owner.delete(f"traits/{enemy['id']}/")  # the tie must not stand in the player's way
    assert gm.get(f"power-npcs/{npc['id']}/")["tied_to"] == mara["id"]
    assert npc["name"] in gm.browser.get(page).text
    owner.undo({"entry": owner.get("journal/")["results"][0]["id"]})
    gm.undo(npc)
    assert stored_rows() == before


def test_the_template_and_not_a_budget_judges_later_edits_and_the_tie_can_change(gm, enemy, generate):
    npc = generate(template="Master Politician", seed=1)
    assert gm.get(url(as_character(npc), "build/"))["warnings"] == []

    edited = gm.patch(url(as_character(npc)), traits={"Toughness": 3})

    assert texts(edited) == "They come to 11 TP, and the template allows 8."
    assert "Breaks its rules" in gm.browser.get(f"/{url(as_character(npc), 'build/')}").text
    assert figures(gm.patch(f"power-npcs/{npc['id']}/", level=10))[:2] == [(38, 40), (11, 10)]

    tie = f"power-npcs/{npc['id']}/tie/"
    assert gm.post(tie, trait=enemy["id"])["tied_to"] == enemy["character"]
    assert gm.post(tie, trait=None)["tied_to"] is None


def test_bad_wishes_are_named_and_save_nothing(mara, generate):
    before = stored_rows()
    for wishes, field in [
        ({"template": "Spymaster", "legendary": True}, "legendary"),
        ({"template": "Made Man", "training": {"hobby": "Lawyer"}}, "training"),
        ({"primary_skills": ["Basketry"]}, "primary_skills"),
        ({"level": 11}, "level"),
        ({"trait": mara["id"]}, "trait"),
    ]:
        assert list(errors(generate(400, **wishes))) == [field]
    assert stored_rows() == before


def test_it_fights_with_its_own_gear(gm, campaign, generate):
    npc, fight = generate(template="Heroic Officer", seed=2), Fight(gm, campaign)
    officer, thug = fight.add(as_character(npc)), fight.add("Thug")
    fight.line_up(officer, thug)

    shot = fight.act("shoot", officer, thug, range_m=3, dice={"attack": [4, 4]})

    assert "Small Arms" in str(shot)
    assert fight.condition(thug)["damage"] > 0


def test_it_negotiates_for_the_employer(gm, campaign, generate):
    npc = generate(template="Corporate Mogul", seed=3, training={"main": "Merchant"}, primary_skills=["Negotiation"])
    unit = gm.post("units/", campaign=campaign["id"], name="Grey Lancers")
    offer = gm.post("contracts/", unit=unit["id"], mission="Objective Raid", employer="Federated Suns")
    offer = f"contracts/{offer['id']}/"

    gm.patch(f"{offer}negotiation/", character=npc["character"])

    against = gm.post(f"{offer}negotiation-odds/")["against"]
    assert (against["label"], against["modifiers"][0]["value"]) == (f"{npc['name']}: Negotiation", 8)
    assert gm.post(f"{offer}negotiate/", term="command")["moves"]


def test_export_and_import_keep_it_whole_and_a_garbled_file_is_named(gm, campaign, generate):
    npc = generate(template="Made Man", seed=4, level=10, streetwise=True, training={"main": "Lawyer"})

    file, copy = assert_imports_unchanged(gm, as_character(npc), campaign)

    (again,) = gm.get(f"power-npcs/?character={copy['id']}")["results"]
    assert (again["training"], again["tallies"], again["legal"]) == (npc["training"], npc["tallies"], True)
    for garbled, why in [({"training": "main:juggler"}, "juggler"), ({"level": None}, "goes with a level")]:
        with pytest.raises(Invalid, match=why):
            people_in(file | {"power": file["power"] | garbled})


def test_a_full_build_has_a_budget_that_follows_its_age_and_modifiers(gm, campaign):
    claims = ["national-leader", "minor-personality", "major-personality"]
    npc = gm.post("power-npcs/full-build/", campaign=campaign["id"], name="Ada", age=31, modifiers=claims)
    assert [each["value"] for each in npc["tallies"][0]["allowed"]] == [5000, 1000, 2000, 1000]
    assert "Only the best of a group" in texts(npc)

    strong = dict.fromkeys(("STR", "BOD", "RFL", "DEX", "INT", "WIL", "CHA", "EDG"), 8)
    guns = dict.fromkeys(("Small Arms", "Martial Arts", "Strategy"), 10)
    assert "and 110 of it" in texts(gm.patch(url(as_character(npc)), attributes=strong, skills=guns))
    assert "left of 9,000" in gm.browser.get(f"/{url(as_character(npc), 'build/')}").text
    assert figures(gm.patch(f"power-npcs/{npc['id']}/", modifiers=[])) == [(8110, 6000)]


@pytest.mark.one_database
def test_the_samples_come_once_and_print(gm, campaign):
    made = gm.post("power-npcs/samples/", campaign=campaign["id"])

    assert [each["name"] for each in made["created"] if not each["legal"]] == ["Godfather"]
    lord = as_character(named(made["created"], "His Highness"))
    (machine,) = gm.get(f"vehicles/?character={lord['id']}")["results"]
    assert (machine["weight"], machine["tenure"]) == ("assault", "owned")
    printed = text_of(PdfReader(BytesIO(gm.client.get(f"/api/v1/{url(lord, 'sheet.pdf')}").content)))
    assert all(squeezed(words) in printed for words in ("High Lord, level 10", "Antagonizer", "Laser Pistol"))
    gm.post("power-npcs/samples/", 400, campaign=campaign["id"])


def test_a_contact_reaches_only_their_own_player_and_only_once_shared(gm, owner, fellow, campaign, mara):
    trait = owner.post("traits/", character=mara["id"], name="Connections", tp=9)
    low, _, top = (gm.post("contacts/", character=mara["id"], organization="Yakuza", tier=tier) for tier in Tier)
    owner.post("contacts/", 403, character=mara["id"], organization="Yakuza", tier="low")
    sheet = f"/{url(mara, 'sheet/')}"
    (boss,) = gm.get("power-npcs/")["results"]
    assert (boss["name"], boss["level"], boss["trait"], boss["legal"]) == (top["name"], 9, trait["id"], True)
    assert owner.get("contacts/")["results"] == []
    assert low["name"] not in owner.browser.get(sheet).text

    gm.patch(url(as_character(low)), revealed=True)

    assert owner.get(f"contacts/{low['id']}/")["offers"] == ORGANIZATIONS["yakuza"].help[Tier.LOW].offers
    page = owner.browser.get(sheet).text
    assert low["offers"] in page
    assert top["name"] not in page
    assert fellow.get("contacts/")["results"] == []
    assert assert_imports_unchanged(gm, as_character(low), campaign)[0]["contact"]["tier"] == "low"

    route, other = f"contacts/{low['id']}/", gm.post("characters/", name="Ilya", campaign=campaign["id"])
    owner.patch(route, 404, tier="top")
    moved = gm.patch(route, tier="middle", character=other["id"])
    assert (moved["tier"], moved["tied_to"], owner.get("contacts/")["results"]) == ("middle", other["id"], [])
    gm.undo(moved)
    assert owner.get(route)["tier"] == "low"
