import pytest
from django.db import transaction

from benchmarks.story.routes import ID, routes
from campaigns.deleted.kinds import KINDS
from config.api_urls import router
from tests.support import errors, named, stored_rows

ONE_STEP = "a single line of a larger record, which takes no more to add again than to restore"
EXCUSED = {
    "campaigns": "restored from the list of campaigns",
    **dict.fromkeys(("tokens", "invites", "characters/share"), "a revoked secret must stay dead"),
    "memberships": "nobody is added to a campaign without joining",
    **dict.fromkeys(("skills", "traits", "abilities"), "its XP went back, and buying it again pays for it"),
    **dict.fromkeys(("combatants", "participants", "battlelords/seats"), "it only left a fight, and can join again"),
    **dict.fromkeys(("sides", "matches"), "only one in which nothing is settled can be removed"),
    **dict.fromkeys(("encounters/layout", "battles/map", "characters/portrait"), "an edit of its record, for undo"),
    **dict.fromkeys(("kit-lines", "protomech-weapons", "suit-fittings", "orders", "landhold-events"), ONE_STEP),
    **dict.fromkeys(("injuries", "conditions", "battlelords/criticals"), ONE_STEP),
}
DELETABLE = {
    ID.sub("", route).replace("//", "/").strip("/"): view.cls.queryset.model
    for route, view in routes(router.urls)
    if "delete" in view.actions
}
RESTORABLE = sorted(DELETABLE.keys() - EXCUSED.keys())


def deleted(gm, campaign, query=""):
    return gm.get(f"campaigns/{campaign['id']}/deleted/?{query}")["results"]


def restore(gm, campaign, thing, status=200):
    return gm.post(f"campaigns/{campaign['id']}/restore-deleted/", status, kind=thing["kind"], id=thing["id"])


def test_whatever_can_be_deleted_can_be_restored_or_is_excused():
    assert EXCUSED.keys() <= DELETABLE.keys()
    assert {DELETABLE[prefix] for prefix in RESTORABLE} == {kind.model for kind in KINDS.values()}


def test_one_of_every_kind_is_listed_once_deleted_and_comes_back_as_it_was(gm, sample):
    gm.post("tracks/", campaign=sample["id"], name="Unplayed", cost=50)
    gm.post("machines/", campaign=sample["id"], name="Spare", design=gm.get("designs/")["results"][0]["id"])
    for prefix in RESTORABLE:
        with transaction.atomic():
            rows = gm.get(f"{prefix}/")["results"]
            gone = next((row for row in rows if gm.call("DELETE", f"{prefix}/{row['id']}/").status_code == 204), None)
            assert gone, prefix
            thing = deleted(gm, sample)[0]
            assert thing["id"] == gone["id"], prefix

            restore(gm, sample, thing)

            assert [row["id"] for row in gm.get(f"{prefix}/")["results"]] == [row["id"] for row in rows], prefix
            transaction.set_rollback(True)


def test_restoring_works_where_undo_is_blocked_and_can_itself_be_undone(gm, owner, campaign, mara):
    item = owner.post("gear/", character=mara["id"], item="Knife")
    owner.delete(f"gear/{item['id']}/")
    owner.patch(f"characters/{mara['id']}/", concept="Scout")
    (thing,) = deleted(gm, campaign, "search=mara")
    assert (thing["name"], thing["part_of"], thing["entry"]["actor"]) == (item["name"], "Mara Okonkwo", "owner")
    gm.undo({"entry": thing["entry"]["id"]}, 409)
    before = stored_rows()

    receipt = restore(gm, campaign, thing)

    assert owner.get(f"gear/{item['id']}/")["name"] == item["name"]
    assert "back already" in errors(restore(gm, campaign, thing, 409))[None]
    gm.undo(receipt)
    assert stored_rows() == before


def test_an_item_that_was_refunded_is_not_refunded_again(gm, owner, campaign, mara):
    knife = owner.post("gear/", character=mara["id"], item="Knife")
    owner.delete(f"gear/{knife['id']}/")
    refunded = owner.sheet(mara)["cbills"]

    restore(gm, campaign, deleted(gm, campaign)[0])
    owner.delete(f"gear/{knife['id']}/")

    assert owner.sheet(mara)["cbills"] == refunded


def test_a_part_waits_until_what_it_belongs_to_is_back(gm, campaign, mara):
    gm.delete(f"gear/{gm.post('gear/', character=mara['id'], item='Knife')['id']}/")
    (item,) = deleted(gm, campaign)
    gm.delete(f"characters/{mara['id']}/")

    (character,) = deleted(gm, campaign)
    restore(gm, campaign, item, 409)
    restore(gm, campaign, character)

    assert deleted(gm, campaign, "kind=gear") == [item]


def test_a_roster_does_not_get_the_same_character_twice(gm, campaign, mara):
    unit = gm.post("units/", campaign=campaign["id"], name="Lancers")
    enlisting = {"unit": unit["id"], "character": mara["id"], "role": "MechWarrior"}
    gm.delete(f"personnel/{gm.post('personnel/', **enlisting)['id']}/")
    gm.post("personnel/", **enlisting)

    assert "again" in errors(restore(gm, campaign, deleted(gm, campaign)[0], 409))[None]


def test_an_encounter_brings_its_nameless_npcs_back(gm, campaign):
    fight = gm.post("encounters/", campaign=campaign["id"], name="Ambush")
    gm.post("combatants/", encounter=fight["id"], who="2 guards")
    before = stored_rows()
    gm.delete(f"encounters/{fight['id']}/")

    (thing,) = deleted(gm, campaign)
    restore(gm, campaign, thing)

    assert stored_rows() == before


@pytest.mark.one_database
def test_only_a_gm_of_its_campaign_sees_or_restores_it(gm, owner, outsider, campaign, mara):
    gm.delete(f"characters/{mara['id']}/")
    thing, page = named(deleted(gm, campaign), "Mara Okonkwo"), f"/campaigns/{campaign['id']}/deleted/"

    for person, status in ((owner, 403), (outsider, 404)):
        person.get(f"campaigns/{campaign['id']}/deleted/", status)
        restore(person, campaign, thing, status)
        assert person.browser.get(page).status_code == status
    restore(outsider, outsider.post("campaigns/", name="Other"), thing, 409)

    assert "Restore Mara Okonkwo" in gm.browser.get(page).text
    assert gm.submit(f"{page}restore/", {"kind": "character", "id": mara["id"]}).status_code == 204
    assert deleted(gm, campaign) == []
