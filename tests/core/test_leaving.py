"""What follows when a campaign changes hands, or a member goes."""

from tests.support import stored_rows


def membership(asker, name):
    return f"memberships/{asker.get(f'memberships/?search={name}')['results'][0]['id']}/"


def test_handing_over_is_one_step_that_only_the_new_gm_can_undo(gm, owner, campaign):
    code = gm.post("invites/", campaign=campaign["id"], role="gm")["code"]
    before, heir = stored_rows(), membership(gm, "owner")
    owner.post(heir + "hand-over/", 403)
    gm.post(membership(gm, "gm") + "hand-over/", 400)

    handed = gm.post(heir + "hand-over/")

    assert {each["username"]: each["role"] for each in gm.get("memberships/")["results"]} == {
        "gm": "player",
        "owner": "gm",
    }
    gm.post("memberships/", 400, invite=code)
    gm.undo(handed, 403)
    owner.undo(handed)
    assert stored_rows() == before


def test_a_removed_member_reaches_nothing_and_the_gm_keeps_all_that_was_theirs(gm, owner, campaign, mara):
    note = owner.post("notes/", campaign=campaign["id"], name="Plans", text="Buy a DropShip")
    force = owner.post("trinaries/", campaign=campaign["id"], name="Striker", clan="Wolf")
    paths = [f"characters/{mara['id']}/sheet/", f"notes/{note['id']}/", f"trinaries/{force['id']}/"]
    bot = {"Authorization": f"Token {owner.post('tokens/', name='bot', campaign=campaign['id'])['token']}"}
    pulse = f"/campaigns/{campaign['id']}/pulse/"
    assert owner.browser.get(pulse).status_code == owner.call("GET", paths[0], headers=bot).status_code == 200

    gm.submit("/" + membership(gm, "owner").replace("memberships", "members") + "remove/")

    assert "can come back by any invite" in gm.browser.get(f"/campaigns/{campaign['id']}/people/").text
    assert owner.browser.get(pulse).status_code == 404
    for path in paths:
        assert [owner.call("GET", path, headers=each).status_code for each in (None, bot)] == [404, 404]
        gm.get(path)
    assert owner.get("characters/")["count"] == owner.get("journal/")["count"] == 0
    gm.post(f"journal/{gm.get('journal/')['results'][0]['id']}/undo/")
    assert owner.call("GET", paths[0], headers=bot).status_code == 200
