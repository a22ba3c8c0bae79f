import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support import errors, rules_named

PAGES = ("", "details/", "reputation/", "spreadsheet/", "spreadsheet/export/")


def test_a_player_founds_and_runs_a_unit_but_cannot_give_it_money_or_fame(gm, campaign, owner, fellow, mara):
    new = {"campaign": campaign["id"], "name": "Mara's Own", "leader": mara["id"]}
    fellow.post("units/", 403, **new)
    owner.post("units/", 403, **new, treasury=1)
    unit = owner.post("units/", **new, enlist_party=True)
    path = f"units/{unit['id']}/"
    assert (unit["payroll"], unit["suggested_size"]) == (1800, "lance")
    assert rules_named(unit) == ["Pay", "Payroll", "Unit"]

    (row,) = owner.get("personnel/")["results"]
    assert "already" in errors(owner.post("personnel/", 400, unit=unit["id"], character=mara["id"]))["character"]
    owner.patch(f"personnel/{row['id']}/", 403, salary=1801)
    assert "Pay" in rules_named(owner.patch(f"personnel/{row['id']}/", quality="elite"))
    assert rules_named(gm.patch(f"personnel/{row['id']}/", salary=9000)) == []
    for forbidden in ({"reputation_xp": 100}, {"gm_notes": ""}, {"leader": None}):
        owner.patch(path, 403, **forbidden)
    owner.post(path + "reputation/", 403, xp=100)
    owner.delete(path, 403)

    fellow.get(path, 404)
    owner.patch(path, open_books=True)
    assert fellow.get(path)["payroll"] == 9000
    fellow.delete(f"personnel/{row['id']}/", 403)

    gm.delete(path)
    assert (owner.get("personnel/")["count"], gm.get("units/archived/")["count"]) == (0, 1)
    owner.post(path + "restore/", 403)
    assert gm.post(path + "restore/")["payroll"] == 9000


def test_a_leaders_small_changes_pass_and_large_ones_go_to_the_gm(gm, unit, owner, mara, house):
    gm.patch(f"units/{unit['id']}/", leader=mara["id"])
    medics = owner.post("personnel/", unit=unit["id"], role="medic", count=2)
    assert rules_named(medics) == []
    dead = owner.post(f"personnel/{medics['id']}/set-status/", status="dead", count=1)
    assert rules_named(owner.patch(f"personnel/{dead['id']}/", status="left")) == ["Losses"]
    assert rules_named(owner.patch(f"personnel/{medics['id']}/", count=20)) == ["Payroll"]
    assert (
        "holds only 20"
        in errors(owner.post(f"personnel/{medics['id']}/set-status/", 400, status="left", count=21))["count"]
    )

    house(medic_pay=100)
    assert owner.get(f"units/{unit['id']}/")["payroll"] == 20_000
    doctors = owner.patch(f"personnel/{medics['id']}/", role="doctor")
    assert (doctors["name"], doctors["monthly_pay"]) == ("Doctor", 30_000)


def test_a_hidden_npc_and_the_gms_notes_stay_secret(gm, campaign, unit, owner, outsider, advance):
    spy = gm.post("characters/", campaign=campaign["id"], name="Xanthe", kind="npc")
    path, purse = f"units/{unit['id']}/", gm.sheet(spy)["cbills"]
    gm.patch(path, open_books=True, leader=spy["id"], gm_notes="Xanthe sells them out")
    gm.post("personnel/", unit=unit["id"], character=spy["id"], role="doctor")
    advance("3067-04-01")

    replies = [owner.call("GET", each) for each in (path, "personnel/", "journal/")]
    for reply in [*replies, *(owner.browser.get(f"/{path}{page}") for page in PAGES)]:
        assert reply.status_code == 200
        assert b"Xanthe" not in reply.content
        assert spy["id"].encode() not in reply.content
    assert (owner.get("personnel/?search=xan")["count"], gm.get("personnel/?search=xan")["count"]) == (0, 1)
    assert b"Nobody matches" in owner.browser.get(f"/{path}?q=xan").content
    assert gm.sheet(spy)["cbills"] == purse + 1500
    assert outsider.browser.get(f"/{path}").status_code == 404


def test_reputation_keeps_a_history_and_adds_to_checks_for_the_unit(gm, unit, owner, mara):
    path = f"units/{unit['id']}/"
    gm.patch(path, leader=mara["id"], reputation_xp=-150)
    gm.post(path + "reputation/", xp=-150, reason="Fired on a hospital")
    renown = owner.get(path + "reputation/")
    assert (renown["reputation"], renown["standing"]) == (-3, "Wanted")
    assert [line["xp"] for line in renown["history"]] == [300, -450, -150]

    alone = owner.post(f"characters/{mara['id']}/odds/", skill="Negotiation")
    odds = owner.post(path + "odds/", skill="Negotiation")
    assert odds["modifiers"] == [*alone["modifiers"], {"label": "Unit Reputation", "value": -3}]
    assert owner.post(path + "roll/", skill="Negotiation", dice={"check": [4, 5]})["total"] == 6 + alone["modifier"]
    assert "counts only for" in errors(owner.post(path + "roll/", 400, skill="Running"))["skill"]
    assert b"data-verdict" in owner.browser.get(f"/{path}reputation/?_rolled={mara['id']}").content


@pytest.mark.one_database
def test_queries_do_not_grow_with_the_roster(gm, campaign, unit, advance):
    def queries(month):
        with CaptureQueriesContext(connection) as seen:
            gm.browser.get(f"/units/{unit['id']}/")
            gm.get("personnel/")
            advance(month)
        return len(seen)

    def enlist(name):
        character = gm.post("characters/", campaign=campaign["id"], name=name, kind="npc")
        gm.post("personnel/", unit=unit["id"], character=character["id"], role="medic")
        gm.post("personnel/", unit=unit["id"], name=name, role="tech")

    enlist("Ada")
    gm.browser.get("/")
    few = queries("3067-04-01")
    enlist("Bo")
    enlist("Cy")
    assert queries("3067-05-01") == few
