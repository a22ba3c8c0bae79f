import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support import named


def party(person, campaign):
    return person.get(f"campaigns/{campaign['id']}/party/")["results"]


def queries(person, campaign):
    with CaptureQueriesContext(connection) as captured:
        party(person, campaign)
    return len(captured)


def test_each_caller_gets_what_they_may_see(gm, owner, fellow, outsider, campaign, mara):
    gm.post("characters/", name="Pirate", campaign=campaign["id"], kind="npc")
    gm.patch(f"characters/{mara['id']}/condition/", damage=3)
    (own,), (card,) = party(owner, campaign), party(fellow, campaign)

    assert own["sheet"] == {key: value for key, value in owner.sheet(mara).items() if key not in ("assets", "animals")}
    assert (card["condition"]["damage"], card["sheet"], card["open_sheet"]) == (3, None, None)
    outsider.get(f"campaigns/{campaign['id']}/party/", 404)


@pytest.mark.one_database
def test_it_costs_the_same_for_any_party_and_little_to_poll(gm, campaign, house, mara):
    house(wealth_checks=True)
    alone = queries(gm, campaign)
    for name in ("Ivo", "Yuki"):
        pc = gm.post("characters/", name=name, campaign=campaign["id"], template="Hot Shot")
        gm.post("gear/", character=pc["id"], item="Revolver")
        gm.post("abilities/", character=pc["id"], ability="Hopper")
    assert (queries(gm, campaign), queries(gm, campaign)) == (alone, 3)

    path = f"campaigns/{campaign['id']}/party/"
    unchanged = {"If-None-Match": gm.call("GET", path)["ETag"]}
    assert gm.call("GET", path, headers=unchanged).status_code == 304
    gm.patch(f"characters/{mara['id']}/condition/", damage=1)
    assert named(gm.call("GET", path, headers=unchanged).json()["results"], mara["name"])["condition"]["damage"] == 1
