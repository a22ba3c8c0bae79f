import pytest

from characters.identity import selectors as characters
from characters.identity.models import Character
from core.access.check import Viewer
from core.journal.models import Entry
from core.journal.selectors import visible_entries
from tests.support import Person, errors


def seat(gm, username):
    (member,) = gm.get(f"memberships/?search={username}")["results"]
    return f"memberships/{member['id']}/"


def test_a_revoked_invite_lets_nobody_in(gm, campaign, outsider):
    (invite,) = gm.get("invites/")["results"]
    gm.delete(f"invites/{invite['id']}/")

    assert "revoked" in errors(outsider.post("memberships/", 400, invite=invite["code"]))["invite"]


def test_the_link_of_a_gm_invite_makes_a_gm(gm, campaign, outsider):
    link = gm.post("invites/", campaign=campaign["id"], role="GM")["link"]

    assert outsider.post("memberships/", invite=link)["role"] == "gm"


def test_joining_again_changes_nothing(gm, campaign):
    again = gm.post("memberships/", invite=campaign["invite"])

    assert (again["role"], again["entry"]) == ("gm", None)


def test_players_neither_see_nor_make_invites(owner, campaign):
    assert owner.get("invites/")["count"] == 0
    owner.post("invites/", 403, campaign=campaign["id"])


def test_the_last_gm_can_neither_step_down_nor_leave(gm, owner):
    gm.patch(seat(gm, "gm"), 409, role="player")
    gm.delete(seat(gm, "gm"), 409)

    gm.patch(seat(gm, "owner"), role="gm")
    assert gm.patch(seat(gm, "gm"), role="player")["role"] == "player"


def test_undo_cannot_take_away_the_last_gm(gm, owner):
    promotion = gm.patch(seat(gm, "owner"), role="gm")
    gm.delete(seat(gm, "gm"))

    assert owner.undo(promotion, 409)["errors"][0]["code"] == "blocked"


def test_removing_a_player_does_not_block_undoing_a_promotion(gm, owner, fellow):
    promotion = gm.patch(seat(gm, "owner"), role="gm")
    gm.delete(seat(gm, "fellow"))

    gm.undo(promotion)

    assert gm.get(seat(gm, "owner"))["role"] == "player"


def test_a_player_may_leave_but_not_promote_or_remove(gm, owner, fellow, campaign):
    owner.patch(seat(gm, "owner"), 403, role="gm")
    owner.delete(seat(gm, "fellow"), 403)
    owner.delete(seat(gm, "owner"))

    assert owner.get("campaigns/")["count"] == 0


def test_a_member_with_an_accented_name_can_be_searched_for(gm, campaign):
    Person("José").post("memberships/", invite=campaign["invite"])

    assert gm.get(seat(gm, "JOS%C3%89"))["username"] == "José"


def test_what_is_unseen_is_not_found_and_what_is_seen_is_forbidden(gm, owner, fellow, outsider, mara):
    replies = [each.call("PATCH", f"characters/{mara['id']}/", {"age": 30}) for each in (gm, owner, fellow, outsider)]

    assert [reply.status_code for reply in replies] == [200, 200, 403, 404]


@pytest.mark.parametrize("deleted", [False, True])
def test_lists_hold_exactly_what_may_be_fetched(gm, owner, fellow, outsider, campaign, mara, deleted):
    for revealed in (True, False):
        gm.post("characters/", name="Pirate", campaign=campaign["id"], kind="npc", revealed=revealed)
    owner.post("characters/", name="Drifter")
    if deleted:
        gm.delete(f"campaigns/{campaign['id']}/")

    for viewer in (Viewer(person.user) for person in (gm, owner, fellow, outsider)):
        assert set(characters.visible(viewer)) == set(filter(viewer.right, Character.objects.all()))
        assert set(visible_entries(viewer)) == set(filter(viewer.right, Entry.objects.all()))
