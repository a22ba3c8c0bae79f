import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from creatures.species.rules import COMPENDIUM

GRYPHID, KHOG = (str(COMPENDIUM.find(name).id) for name in ("Kladnistan Gryphid", "Khog"))


def test_a_platoon_keeps_its_figures_and_its_secrets(gm, owner, campaign):
    species = gm.post(f"species/{GRYPHID}/copy/", campaign=campaign["id"], name="Skyhorse")
    made = gm.post("platoons/", campaign=campaign["id"], species=species["id"])
    path = f"platoons/{made['id']}/"
    assert (made["name"], made["troopers"], made["figures"]["mp"], made["warnings"]) == ("Skyhorse riders", 21, 6, [])
    gm.delete(f"species/{species['id']}/")
    edited = gm.patch(path, troopers=22)
    assert (edited["figures"]["creatures"], edited["warnings"][0]["rule"]) == (22, "Platoon")
    gm.post(f"journal/{edited['entry']}/undo/", 200)
    assert gm.get(path)["troopers"] == 21
    gm.patch(path, 400, troopers=0)

    owner.get(path, 404)
    assert "Skyhorse" not in str([owner.get("platoons/"), owner.get("journal/")])
    gm.patch(path, revealed=True)
    owner.patch(path, 403, troopers=5)
    assert "6 VTOL MP" in owner.browser.get(f"/{path}").text
    assert owner.browser.get(f"/{path}record.pdf").content.startswith(b"%PDF")


@pytest.mark.one_database
def test_a_player_draws_up_their_own_and_lists_do_not_grow(owner, campaign):
    def queries():
        with CaptureQueriesContext(connection) as seen:
            owner.get("platoons/")
            owner.browser.get(f"/campaigns/{campaign['id']}/platoons/")
        return len(seen)

    made = owner.post("platoons/", campaign=campaign["id"], species=KHOG, k9s_per_squad=2)
    assert (made["duty"], made["figures"]["creatures"], made["figures"]["tons"]) == ("k9", 8, 3.12)
    owner.post("platoons/", 400, campaign=campaign["id"])
    owner.post("platoons/", 400, campaign=campaign["id"], animal=KHOG)
    queries()
    few = queries()
    owner.post("platoons/", campaign=campaign["id"], species=GRYPHID)
    assert queries() == few
    owner.delete(f"platoons/{made['id']}/")
    assert [each["creature"] for each in owner.get("platoons/")["results"]] == ["Kladnistan Gryphid"]

    duties = owner.get(f"species/{KHOG}/eligibility/")
    assert (duties["mount"]["eligible"], duties["k9"]["eligible"]) == (False, True)
    assert [each["name"] for each in owner.get("species/?duty=mount")["results"]] == ["Kladnistan Gryphid"]
