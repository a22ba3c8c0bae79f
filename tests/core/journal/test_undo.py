from uuid import UUID

import pytest

from core.access.check import Viewer
from core.access.models import Campaign
from core.journal.models import SNAPSHOT_FORMAT, Entry
from core.journal.selectors import undo_buttons
from tests.support import errors, stored_rows


def edit(person, character, **values):
    return person.patch(f"characters/{character['id']}/", **values)


def cause(reply):
    return errors(reply)[None]


def test_undo_and_redo_put_every_row_back(owner, mara):
    before = stored_rows()
    bought = owner.post("gear/", character=mara["id"], item="Auto-Pistol")
    after = stored_rows()

    owner.undo(bought)
    assert stored_rows() == before != after
    owner.redo(bought)
    assert stored_rows() == after


def test_an_entry_is_undone_once_and_redone_once(owner, mara):
    aged = edit(owner, mara, age=30)

    assert "not been undone" in cause(owner.redo(aged, 409))
    undone = owner.undo(aged)
    assert "already been undone" in cause(owner.undo(aged, 409))
    assert "cannot be undone" in cause(owner.undo(undone, 409))


def test_a_later_entry_blocks_undo_only_on_the_same_subject(gm, mara, house):
    ruled, first = house(edge_xp=5), edit(gm, mara, age=30)
    edit(gm, mara, concept="Ace")

    assert "undo back to here" in cause(gm.undo(first, 409))
    assert gm.undo(ruled)["undone"]


def test_undo_back_to_here_follows_a_chain_across_subjects(gm, campaign, mara):
    fight = gm.post("encounters/", campaign=campaign["id"], name="Depot")
    before = stored_rows()
    first = edit(gm, mara, age=30)
    gm.post("combatants/", encounter=fight["id"], character=mara["id"], side="Lancers")
    gm.patch(f"encounters/{fight['id']}/", name="Burning depot")

    gm.undo(first, and_later=True)

    assert stored_rows() == before


def test_undo_back_to_here_skips_an_abandoned_branch(gm, mara):
    before = stored_rows()
    first, redone = edit(gm, mara, age=30), edit(gm, mara, age=31)
    gm.undo(redone)
    gm.undo(edit(gm, mara, concept="Abandoned"))
    gm.redo(redone)
    edit(gm, mara, age=32)

    undone = gm.undo(first, and_later=True)

    assert stored_rows() == before
    assert Entry.objects.filter(undone_by__id=undone["entry"]).count() == 3


def test_redo_goes_in_order_and_not_after_something_new(gm, mara):
    first, second = edit(gm, mara, age=30), edit(gm, mara, age=31)
    gm.undo(first, and_later=True)

    assert "changed since" in cause(gm.redo(second, 409))
    gm.redo(first)
    edit(gm, mara, concept="Ace")
    assert "changed since" in cause(gm.redo(second, 409))


def test_players_undo_only_their_own_entries_and_one_at_a_time(gm, owner, mara):
    own, ruled = edit(owner, mara, age=30), edit(gm, mara, age=31)

    assert "themselves" in cause(owner.undo(ruled, 403))
    assert "undone first" in cause(owner.undo(own, 409, and_later=True))


def test_players_cannot_redo_what_a_gm_undid(gm, owner, mara):
    own = edit(owner, mara, age=30)
    gm.undo(own)

    assert "only a GM" in cause(owner.redo(own, 403))


def test_players_undo_their_own_dice_but_not_the_servers(owner, mara):
    path = f"characters/{mara['id']}/roll/"

    owner.undo(owner.post(path, skill="Small Arms", dice={"check": [3, 4]}))
    assert "server rolled" in cause(owner.undo(owner.post(path, skill="Small Arms"), 403))


def test_a_secret_blocker_goes_unnamed(gm, owner, mara):
    own = edit(owner, mara, age=30)
    edit(gm, mara, gm_notes="A spy")

    assert cause(owner.undo(own, 409)) == "Something that happened later rests on this. Ask the GM to undo it."


def test_a_secret_entry_and_its_undo_are_absent_for_players(gm, owner, campaign):
    made = gm.post("characters/", name="Sniper", campaign=campaign["id"], kind="npc")
    gm.undo(made)

    assert [each.get("journal/?search=sniper")["count"] for each in (gm, owner)] == [2, 0]
    assert "Sniper" not in str(owner.get("journal/"))
    assert "Sniper" not in owner.browser.get(f"/campaigns/{campaign['id']}/journal/").text
    owner.get(f"journal/{made['entry']}/", 404)


def test_an_entry_in_an_older_format_is_only_history(gm, house, monkeypatch):
    ruled = house(edge_xp=5)
    monkeypatch.setattr("core.journal.models.SNAPSHOT_FORMAT", SNAPSHOT_FORMAT + 1)

    assert "older version" in cause(gm.undo(ruled, 409))
    assert not gm.get(f"journal/{ruled['entry']}/")["can_undo"]


def test_undo_moves_the_revision_and_the_version_on(gm, house):
    first, ruled, second = Campaign.objects.get(), house(edge_xp=5), Campaign.objects.get()
    gm.undo(ruled)
    third = Campaign.objects.get()

    assert len({first.revision, second.revision, third.revision}) == 3
    assert third.version not in (first.version, second.version)


def test_a_deleted_campaigns_journal_is_closed_to_its_players(gm, owner, campaign, mara):
    own = edit(owner, mara, age=30)
    gm.delete(f"campaigns/{campaign['id']}/")

    owner.undo(own, 404)


def test_the_undo_button_looks_past_a_player_joining(gm, campaign, house, outsider):
    ruled = house(edge_xp=5)
    outsider.post("memberships/", invite=campaign["invite"])

    assert undo_buttons(Viewer(gm.user), campaign_id=UUID(campaign["id"])).undo.id == UUID(ruled["entry"])


@pytest.mark.parametrize("role", ["gm", "owner"])
def test_the_redo_button_offers_undone_entries_oldest_first(request, campaign, mara, role):
    person = request.getfixturevalue(role)
    first, second = edit(person, mara, age=30), edit(person, mara, age=31)
    person.undo(second)
    person.undo(first)

    assert undo_buttons(Viewer(person.user), campaign_id=UUID(campaign["id"])).redo.id == UUID(first["entry"])
