import gzip

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks.imports import campaign_file
from tests.characters.exchange.files import BTCC, ITEM_ACTOR, PRSX, as_file, send
from tests.characters.support import breaches, queue, url
from tests.support import errors, named, rules_named, stored_rows

MARKUP = '<u x="1">'


def test_a_player_s_import_is_playable_and_waits_for_the_gm(gm, owner, campaign):
    reply = send(owner, BTCC, name="zoe.txt", campaign=campaign["id"])

    (zoe,) = reply["created"]
    sheet = owner.sheet(zoe)
    assert (zoe["kind"], zoe["name"], reply["format"]) == ("character", "Zoë Brandt", "BattleTech Character Creator")
    assert {"number": 1, "line": 36, "what": "Skill Juggling, 40 XP"}.items() <= reply["unused"][0].items()
    assert (sheet["attributes"]["BOD"]["xp"], sheet["xp"]["unspent"], sheet["cbills"]) == (350, 745, 5177)
    assert (sheet["age"], named(sheet["gear"], "Auto-Pistol")["spare"]) == (27, 30)
    assert "Juggling" in sheet["notes"]
    assert queue(gm) == ["Zoë Brandt"]
    assert "New arrival" in breaches(gm, zoe)


def test_a_preview_or_a_refusal_saves_nothing(gm, owner, outsider, campaign):
    before, here = stored_rows(), {"campaign": campaign["id"]}

    preview = send(gm, PRSX, 200, route="imports/preview/", **here)
    damaged = send(gm, PRSX.replace("<level>5", "<level>x"), 400, name="unit.prsx", **here)
    send(owner, PRSX, 403, kind="npc", **here)
    send(outsider, PRSX, 404, **here)
    send(outsider, PRSX, 404, route="imports/preview/", **here)

    assert [(each["number"], each["name"], each["kind"], each["age"]) for each in preview["people"]] == [
        (1, "Inés Varga", "npc", 26),
        (2, "Odo", "npc", 21),
    ]
    assert (preview["entry"], len(preview["unused"])) == (None, 5)
    assert errors(damaged) == {"file": "unit.prsx, line 32: level: “x” is not a number."}
    for only in ("3", "0", "2-1", "one"):
        assert "only" in errors(send(gm, PRSX, 400, only=only, **here))
    assert stored_rows() == before


def test_the_gm_chooses_who_comes_and_as_what(gm, owner, campaign):
    (npc,) = send(gm, gzip.compress(PRSX.encode()), campaign=campaign["id"], only="2")["created"]
    (ines,) = send(gm, PRSX, campaign=campaign["id"], only="1", kind="pc")["created"]

    assert (npc["name"], gm.sheet(npc)["kind"]) == ("Odo", "npc")
    assert (gm.sheet(ines)["status"], gm.sheet(ines)["xp"]["unspent"]) == ("approved", 12)
    assert [each["name"] for each in owner.get("characters/")["results"]] == ["Inés Varga"]
    assert "Odo" not in str(owner.get(f"journal/?campaign={campaign['id']}"))
    assert rules_named(send(owner, PRSX, campaign=campaign["id"], only="2")) == ["New arrival"]


def test_one_undo_takes_an_import_back(gm, campaign):
    before = stored_rows()
    reply = send(gm, PRSX, campaign=campaign["id"])
    after = stored_rows()

    gm.undo(reply)
    assert stored_rows() == before
    gm.redo(reply)
    assert stored_rows() == after


def test_importing_twice_warns_and_gives_independent_records(outsider):
    first, second = send(outsider, ITEM_ACTOR), send(outsider, ITEM_ACTOR)
    kept = outsider.sheet(second["created"][0])

    outsider.patch(url(first["created"][0]), skills={"Small Arms": 1})
    outsider.delete(url(first["created"][0]))

    assert (rules_named(first), rules_named(second)) == ([], ["Same name"])
    assert outsider.sheet(second["created"][0]) == kept


def test_people_are_written_in_bulk(gm, campaign):
    with CaptureQueriesContext(connection) as made:
        reply = send(gm, campaign_file(40), campaign=campaign["id"])

    assert len(reply["created"]) == 40
    assert len(made) < 40


@pytest.mark.one_database
def test_the_page_previews_without_saving_and_then_imports(gm, campaign):
    text = PRSX.replace("Odo", "&lt;u x='1'>").replace("Scrounge", "&lt;u x='1'>").replace("Kite", "&lt;u x='1'>")
    page = gm.browser.get(f"/campaigns/{campaign['id']}/characters/import/")
    form = {"campaign": campaign["id"]}

    preview = gm.submit("/imports/preview/", form | {"file": as_file(text)}).content.decode()
    refused = gm.submit("/imports/preview/", form | {"file": as_file(b"%PDF-1.7", MARKUP)})
    roster = gm.submit("/imports/preview/", form | {"file": as_file("Name,Role\nBoone,Astech", "Roster.CSV")})
    assert gm.get("characters/")["count"] == 0
    saved = gm.submit("/imports/", form | {"file": as_file(text), "only": "1,2", "kind": "npc"})

    assert page.status_code == 200
    assert "Roster tab" in roster.content.decode()
    assert "Inés Varga" in preview
    assert "&lt;u x" in preview
    assert "<u x" not in preview + refused.content.decode() + gm.browser.get(saved["HX-Redirect"]).content.decode()
    assert (refused.status_code, gm.get("characters/")["count"]) == (400, 2)
