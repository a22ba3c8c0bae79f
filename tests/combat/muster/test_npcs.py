from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.support import errors, named, rules_named, stored_rows

MARKUP = "<i>#panic()</i>"


@pytest.mark.one_database
def test_three_veteran_snipers_come_armed_and_alike(gm, fight):
    added = fight.add("3 veteran snipers")["added"]
    sheet = gm.sheet({"id": added[2]["character"]})

    assert fight.names() == ["Sniper 1", "Sniper 2", "Sniper 3"]
    assert (sheet["concept"], sheet["cbills"]) == ("Veteran Sniper from Fuel depot", 150)
    assert named(sheet["skills"], "Small Arms")["level"] == 6
    assert named(sheet["gear"], "Sniper Rifle")["equipped"]
    assert gm.sheet({"id": added[0]["character"]})["cbills"] == 150


@pytest.mark.one_database
def test_a_quality_asks_for_the_stock_npc_and_leaves_the_campaigns_own_alone(gm, campaign, fight, pirate):
    gm.post("characters/", name="Voss", campaign=campaign["id"], kind="npc")

    assert fight.add("pirate", quality="elite")["character"] != pirate["id"]
    assert rules_named(fight.add("Voss", quality="elite")) == ["Quality"]


def test_named_npcs_join_the_roster_in_one_entry(gm, owner, campaign):
    before = stored_rows()
    made = gm.post("characters/npcs/", campaign=campaign["id"], who="2 guards", quality="green", named=True)
    roster = gm.browser.get(f"/campaigns/{campaign['id']}/npcs/").content.decode()

    assert [(each["concept"], each["name"] in roster) for each in made["created"]] == [("Green Guard", True)] * 2
    assert not any("Guard" in each["name"] for each in made["created"])
    assert "Guard" not in str(owner.get("journal/"))
    gm.undo(made)
    assert stored_rows() == before
    owner.post("characters/npcs/", 403, campaign=campaign["id"], who="guard")
    assert "200" in errors(gm.post("characters/npcs/", 400, campaign=campaign["id"], who="201 guards"))["who"]


@pytest.mark.one_database
def test_cards_print_many_to_a_page_for_gms_only(gm, owner, campaign, fight, hero, foe):
    fight.edit(fight.add("8 guards", hidden=True), name=MARKUP)
    pages = PdfReader(BytesIO(gm.call("GET", f"{fight.path}cards/?paper=letter").content)).pages
    text = pages[0].extract_text()
    roster = PdfReader(BytesIO(gm.browser.get(f"/campaigns/{campaign['id']}/npcs/cards.pdf").content)).pages[0]

    assert (pages[0].mediabox.width, round(roster.mediabox.width)) == (612, 595)
    assert all(words in text for words in ("Pirate", MARKUP, "Guard 7", "Auto-Pistol", "Flak Vest"))
    assert "Mara" not in text
    assert ("Pirate" in roster.extract_text(), "Guard" in roster.extract_text()) == (True, False)
    owner.get(f"{fight.path}cards/", 403)
    owner.get(f"characters/npcs/cards/?campaign={campaign['id']}", 403)
