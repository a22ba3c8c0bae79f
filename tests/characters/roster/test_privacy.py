import pytest

from tests.characters.support import buy, skill, trait, url
from tests.support import stored_rows

SECRETS = {"trait": "Deserter", "note": "Kathil", "biography": "Orphaned", "notes": "Stash", "gm_notes": "Zanzibar"}
PAGES = ("?card", "sheet/", "build/", "concept/", "gear/", "biography/", "history/")


@pytest.fixture
def secretive(gm, owner, mara):
    owner.post("traits/", character=mara["id"], name="Dark Secret/Deserter", note="Kathil")
    owner.patch(url(mara), biography="Orphaned", notes="Stash", appearance="Freckled")
    gm.patch(url(mara), gm_notes="Zanzibar", concept="Scout")
    gm.undo(gm.patch(url(mara), gm_notes="Zanzibar again"))
    return mara


def all_seen_by(user, character):
    lists = ("characters/", "skills/", "traits/", "gear/", "journal/")
    replies = [user.call("GET", path) for path in (*lists, *(url(character, end) for end in ("", "sheet/", "build/")))]
    home = f"/campaigns/{character['campaign']}/"
    pages = [home, f"{home}characters/", f"{home}journal/", *(f"/{url(character, page)}" for page in PAGES)]
    return "".join(reply.text for reply in (*replies, *map(user.browser.get, pages)))


def test_each_role_sees_only_its_own_secrets(gm, owner, fellow, secretive):
    seen = [all_seen_by(user, secretive) for user in (gm, owner, fellow)]
    found = [[kind for kind, word in SECRETS.items() if word in text] for text in seen]
    assert found == [list(SECRETS), ["trait", "note", "biography", "notes"], []]


def test_a_fellow_player_gets_the_public_card(owner, fellow, secretive):
    owner.patch(f"traits/{trait(owner, secretive, 'Rank')['id']}/", secret=True)
    card = fellow.get(url(secretive))
    assert (card["appearance"], card["public_traits"]) == ("Freckled", ["Fast Learner", "Vehicle", "Impatient"])
    assert not card.keys() & {"xp", "status", "born", "age", "gm_comment", "template"}


def test_an_npc_is_unknown_until_revealed(gm, owner, campaign):
    spy = gm.post("characters/", name="Spy", campaign=campaign["id"], kind="npc")
    owner.get(url(spy), 404)
    assert "Spy" not in owner.call("GET", "journal/").text + owner.call("GET", "characters/").text
    gm.patch(url(spy), revealed=True)
    assert owner.get(url(spy))["name"] == "Spy"
    owner.get(url(spy, "sheet/"), 404)


def test_every_route_refuses_those_without_the_right(owner, fellow, outsider, campaign, mara):
    gear = f"gear/{buy(owner, mara, 'Auto-Pistol')['id']}/"
    parts = [gear, f"skills/{skill(owner, mara, 'Perception')['id']}/", f"traits/{trait(owner, mara, 'Rank')['id']}/"]
    hidden = [
        *(("GET", url(mara, end), None) for end in ("sheet/", "sheet.pdf", "build/", "purse/")),
        *((method, part, None) for part in parts for method in ("GET", "PATCH", "DELETE")),
        *(("POST", gear + end, None) for end in ("reload/", "reloads/", "repair/")),
        ("POST", url(mara, "odds/"), {"skill": "Running"}),
    ]
    for_the_gm = [
        ("POST", url(mara, "approve/"), None),
        ("POST", url(mara, "send-back/"), {"comment": "No."}),
        ("POST", url(mara, "awards/"), {"xp": 5}),
        *(("PATCH", url(mara), body) for body in ({"gm_notes": "x"}, {"revealed": True}, {"owner": None})),
        ("POST", "characters/", {"name": "Spy", "kind": "npc", "campaign": campaign["id"]}),
    ]
    for_the_owner = [
        *((method, url(mara), None) for method in ("PATCH", "DELETE")),
        *(("POST", url(mara, end), None) for end in ("enter-play/", "roll/", "burn-edge/", "buy-edge/", "rest/")),
        ("PATCH", url(mara, "condition/"), {"damage": 1}),
        ("DELETE", url(mara, "portrait/"), None),
        ("POST", url(mara, "join/"), {"campaign": campaign["id"]}),
        ("POST", "skills/", {"character": mara["id"], "name": "Running"}),
        ("POST", "traits/", {"character": mara["id"], "name": "Fit"}),
        ("POST", "gear/", {"character": mara["id"], "item": "Knife"}),
    ]
    before = stored_rows()
    for user, calls, status in (
        (owner, for_the_gm, 403),
        (fellow, for_the_gm + for_the_owner, 403),
        (fellow, hidden, 404),
        (outsider, [*hidden, *for_the_gm, *for_the_owner, ("GET", url(mara), None)], 404),
    ):
        assert [call for call in calls if user.call(*call).status_code != status] == []
    assert stored_rows() == before


def test_a_deleted_character_takes_its_parts_along_until_undone(owner, mara):
    buy(owner, mara, "Knife")
    owner.delete(url(mara))
    assert [owner.get(path)["count"] for path in ("characters/", "skills/", "traits/", "gear/")] == [0] * 4
    owner.undo({"entry": owner.get("journal/")["results"][0]["id"]})
    assert len(owner.sheet(mara)["gear"]) == 1
