import pytest

from tests.characters.support import unspent
from tests.support import errors, stored_rows


@pytest.fixture
def ines(fellow, campaign):
    return fellow.post("characters/", name="Ines", campaign=campaign["id"], template="Hot Shot")


def award(user, campaign, status=201, **values):
    return user.post("awards/", status, campaign=campaign["id"], **values)


def latest(user):
    entry = user.get("journal/")["results"][0]
    return entry["text"], entry["lines"]


def test_one_entry_pays_everyone_and_one_undo_takes_it_back(gm, owner, fellow, campaign, mara, ines):
    gm.post("characters/", name="Pirate", campaign=campaign["id"], kind="npc")
    before = stored_rows()
    given = award(gm, campaign, xp=30, cbills=100.01, split_cbills=True, extra_xp={mara["id"]: 5}, reason="Raid")

    assert [(s["name"], s["xp"], s["cbills"]) for s in given["shares"]] == [
        ("Ines", 30, 50.01),
        ("Mara Okonkwo", 35, 50),
    ]
    assert (unspent(owner, mara), fellow.sheet(ines)["cbills"]) == (35, 1050.01)
    assert latest(gm)[1] == ["+30 XP and 50.01 C-bills for Ines", "+35 XP and 50 C-bills for Mara Okonkwo"]
    assert latest(fellow) == ("An award for the group: Raid", [])
    gm.undo(given)
    assert stored_rows() == before


def test_players_learn_nothing_of_an_award_that_is_not_theirs(gm, owner, fellow, campaign, mara, ines):
    spy = gm.post("characters/", name="Spy", campaign=campaign["id"], kind="npc")
    award(gm, campaign, characters=[mara["id"]], xp=5, reason="Treachery")
    assert latest(owner)[0] == "An award for Mara Okonkwo: Treachery"
    award(gm, campaign, characters=[mara["id"], spy["id"]], cbills=5, reason="Treachery")
    assert latest(owner) == ("An award for some of the group", [])
    assert "Treachery" not in str(fellow.get("journal/"))


@pytest.mark.one_database
def test_the_dead_are_left_out_and_a_spent_award_stays(gm, owner, campaign, veteran, ines):
    gm.patch(f"characters/{ines['id']}/condition/", dead=True)
    given = award(gm, campaign, xp=101, split_xp=True)
    assert [share["xp"] for share in given["shares"]] == [101]
    owner.patch(f"characters/{veteran['id']}/", attributes={"STR": 4})
    gm.undo(given, 409)


@pytest.mark.one_database
def test_only_a_gm_awards_and_only_within_the_campaign(gm, owner, outsider, campaign, mara):
    stranger = outsider.post("characters/", name="Stranger")
    npc = gm.post("characters/", name="Pirate", campaign=campaign["id"], kind="npc")
    before = stored_rows()
    award(owner, campaign, 403, xp=5)
    award(outsider, campaign, 404, xp=5)
    refused = {
        "xp": [{}, {"characters": [mara["id"], npc["id"]], "xp": 5}],
        "characters": [{"characters": [], "xp": 5}, {"extra_xp": {stranger["id"]: 5}}],
        "extra_xp": [{"extra_xp": {"Mara": 5}}],
    }
    for field, bodies in refused.items():
        for body in bodies:
            assert field in errors(award(gm, campaign, 400, **body))
    assert gm.submit("/awards/new/", {"campaign": campaign["id"], "characters": "", "xp": "5"}).status_code == 400
    assert stored_rows() == before
