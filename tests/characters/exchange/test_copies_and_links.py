import json

from django.test import Client

from tests.characters.support import buy, picture, queue, upload_portrait, url
from tests.support import named, stored_rows

MARKUP = '<u x="1">'


def shared(link):
    return Client().get(f"/api/v1/shared/{link['code']}/")


def test_a_duplicate_has_the_same_history_and_shares_no_row(gm, owner, fellow, veteran):
    buy(gm, veteran, "Auto-Pistol")
    upload_portrait(owner, veteran, picture())
    gm.patch(url(veteran), gm_notes="Secret")
    link = owner.post(url(veteran, "share/"))
    before = stored_rows()

    copy = owner.post(url(veteran, "duplicate/"))

    original, copied = (owner.get(url(each, "export/")) for each in (veteran, copy))
    assert copied == original | {"character": original["character"] | {"name": "Mara Okonkwo (copy)"}}
    assert (queue(gm), gm.get(url(copy))["gm_notes"]) == (["Mara Okonkwo (copy)"], "")
    added = {key: row for key, row in stored_rows().items() if key not in before}
    mine = {str(pk) for label, pk in before if label not in ("core.Campaign", "core.User")}
    assert not mine & {str(value) for row in added.values() for value in row.values()}
    assert owner.get(url(veteran, "share/"))["code"] == link["code"]
    owner.get(url(copy, "share/"), 404)
    fellow.post(url(veteran, "duplicate/"), 403)
    owner.undo(copy)
    assert stored_rows() == before


def test_the_archived_are_listed_and_restored_for_their_owner_and_the_gm(gm, owner, fellow, campaign, mara):
    roster = f"/campaigns/{campaign['id']}/characters/"
    owner.patch(url(mara), name=MARKUP)
    owner.post(url(mara, "restore/"), 409)
    owner.delete(url(mara))

    counts = [each.get(f"characters/archived/?campaign={campaign['id']}")["count"] for each in (gm, owner, fellow)]
    assert counts == [1, 1, 0]
    assert "Archived (1)" in owner.browser.get(roster).content.decode()
    assert "&lt;u x" in owner.browser.get(f"{roster}?archived=1").content.decode()
    assert "Restore<" not in fellow.browser.get(f"{roster}?archived=1").content.decode()
    fellow.post(url(mara, "restore/"), 404)
    assert owner.submit(f"/{url(mara, 'restore/')}").status_code == 204

    gm.delete(url(mara))
    owner.post(url(mara, "restore/"), 403)
    assert gm.post(url(mara, "restore/"))["name"] == MARKUP
    assert owner.sheet(mara)["name"] == MARKUP


def test_a_share_link_works_without_signing_in_until_it_is_revoked(gm, owner, fellow, campaign, mara):
    fellow.post(url(mara, "share/"), 403)
    link = owner.post(url(mara, "share/"))
    upload_portrait(owner, mara, picture())
    addresses = [link["link"], f"{link['link']}portrait.webp", f"/api/v1/shared/{link['code']}/"]

    def statuses():
        return {Client().get(address).status_code for address in addresses}

    assert len(link["code"]) == 32
    assert owner.post(url(mara, "share/"))["code"] == link["code"]
    assert all("noindex" in Client().get(address)["X-Robots-Tag"] for address in addresses)
    assert named(shared(link).json()["skills"], "Small Arms")["level"] == 2
    assert link["code"] not in str(gm.get("journal/"))
    fellow.get(url(mara, "share/"), 404)
    fellow.delete(url(mara, "share/"), 403)

    owner.delete(url(mara))
    assert statuses() == {404}
    owner.post(url(mara, "restore/"))
    assert statuses() == {200}
    gm.delete(url(mara, "share/"))
    assert statuses() == {404}
    second = owner.post(url(mara, "share/"))
    assert (statuses(), shared(second).status_code) == ({404}, 200)
    gm.delete(f"campaigns/{campaign['id']}/")
    assert shared(second).status_code == 404


def test_a_shared_sheet_is_the_same_with_or_without_secrets(gm, owner, make):
    ines = make(name=MARKUP, concept=MARKUP, appearance=MARKUP, skills={"Negotiation": 2, f"Art/{MARKUP}": 1})
    gm.patch(url(ines), traits={"Introvert": -1})
    gm.patch(url(ines, "condition/"), damage=5)
    link = owner.post(url(ines, "share/"))
    before = shared(link).json()

    secrets = {"Gregarious": 1, "Natural Aptitude/Negotiation": 3, "Fast Learner": 3, "Pain Resistance": 3}
    secrets |= {"Rank": 4, "Title/Bloodname": 6}
    gm.patch(url(ines), traits=secrets | {"Wealth": 4, "Dark Secret/Spy": -2})
    gm.patch(url(ines), biography="Spy", notes="Spy", gm_notes="Spy")
    gm.post(url(ines, "mutations/"), name="Spy", tp=1, effects="BOD +2\nNegotiation +1\nGrants Good Hearing")
    traits = gm.sheet(ines)["traits"]
    for name in (*secrets, "Mutation/Spy"):
        gm.patch(f"traits/{named(traits, name)['id']}/", secret=True)

    page = Client().get(link["link"]).content.decode()
    assert shared(link).json() == before
    assert not [word for word in ("Spy", "Gregarious", "Grey Lancers", ines["id"], "<u x") if word in page]
    assert "xp" not in json.dumps(before)
    assert "<u x" not in owner.browser.get(f"/{url(ines, 'exchange/')}").content.decode()
