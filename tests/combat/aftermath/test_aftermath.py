from uuid import uuid4

import pytest

from tests.combat.fights import ENDURED, picked
from tests.support import errors, named, stored_rows

MARKUP = "<i>x</i>"


@pytest.fixture
def over(gm, fight, hero, guards):
    """Guard 1 fired once and was shot, Guard 2 died and was taken off, and Guard 3 stands."""
    fight.act("shoot", guards[0], hero, range_m=3, dice={"attack": [2, 1]})
    fight.act("shoot", hero, guards[0], range_m=3, dice={"attack": [3, 2], **ENDURED})
    fight.hurt(hero, 2)
    fight.edit(guards[0], condition={"unconscious": True})
    fight.edit(guards[1], condition={"dead": True})
    fight.remove(guards[1])
    gm.patch(fight.path, ended=True)
    return gm.get(f"{fight.path}summary/")


@pytest.mark.one_database
def test_the_summary_says_who_dealt_and_took_what_to_gms_alone(gm, owner, fight, hero, guards, over):
    mara, guard = named(over["combatants"], "Mara Okonkwo"), named(over["combatants"], "Guard 1")
    assert picked(mara, "hits", "dealt_to", "taken", "down") == (1, [{"label": "Guard 1", "value": 2}], 2, False)
    assert mara["suffers"][-3:] == ["2 of 10 damage", "1 of 8 fatigue", "Injury −1"]
    assert picked(guard, "taken_from", "down") == ([{"label": "Mara Okonkwo", "value": 2}], True)
    assert [picked(each, "name", "cbills") for each in over["loot"]] == [("Guard 1", 50), ("Guard 2", 50)]
    owner.get(f"{fight.path}summary/", 403)

    for each in (hero, guards[0]):
        fight.edit(each, name=f"{MARKUP} {each['name']}")
    gm.patch(f"characters/{hero['character']}/", name=MARKUP)
    page = gm.browser.get(f"/{fight.path}").content.decode()
    assert ("XP and loot" in page, MARKUP in page) == (True, False)
    assert f"/characters/{hero['character']}/health/" in page
    assert "XP and loot" not in owner.browser.get(f"/{fight.path}").content.decode()


def test_xp_and_loot_are_one_entry(gm, fellow, campaign, fight, mara, over):
    ivo = fellow.post("characters/", name="Ivo", campaign=campaign["id"])
    before, was = stored_rows(), [gm.sheet(each) for each in (mara, ivo)]
    loot = {"gear": {named(over["loot"][0]["gear"], "Auto-Pistol")["id"]: ivo["id"]}, "gear_to": mara["id"]}

    done = gm.post(f"{fight.path}spoils/", xp=30, cbills=200, money_to=[mara["id"], ivo["id"]], **loot)

    now = [gm.sheet(each) for each in (mara, ivo)]
    gains = [(a["xp"]["earned"] - b["xp"]["earned"], a["cbills"] - b["cbills"]) for a, b in zip(now, was, strict=True)]
    assert gains == [(30, 250), (0, 50)]
    assert [picked(each, "name", "loaded", "stowed") for each in now[1]["gear"]] == [("Auto-Pistol", 9, True)]
    assert len(now[0]["gear"]) == 6
    assert gm.get(f"{fight.path}summary/")["loot"] == []
    assert picked(fellow.get(f"journal/{done['entry']}/"), "text", "lines") == (done["text"], [])
    gm.post(f"{fight.path}spoils/", 400, **loot)
    gm.undo(done)
    assert stored_rows() == before


def test_bad_spoils_are_refused_whole(gm, owner, fight, mara, pistol, guards, over):
    path, before = f"{fight.path}spoils/", stored_rows()

    owner.post(path, 403, xp=10)
    assert "nothing to hand out" in str(gm.post(path, 400))
    assert "gear" in errors(gm.post(path, 400, xp=10, gear={pistol["id"]: mara["id"]}))
    assert "gear_to" in errors(gm.post(path, 400, xp=10, gear_to=uuid4()))
    assert "money_to" in errors(gm.post(path, 400, money_to=[guards[0]["character"]]))
    assert gm.submit(f"/{path}", {"xp": "10", "characters": ""}).status_code == 400
    assert stored_rows() == before
    gm.patch(fight.path, ended=False)
    gm.post(path, 409, xp=10)
