import pytest

from tests.characters.support import url
from tests.characters.test_queries import queries

MARKUP = "<i onclick=x>"


def furnish(gm, character, spend, name):
    machine = gm.post("vehicles/", character=character["id"], name=name, type="Mech", weight="heavy", tenure="owned")
    for dice in ({"negotiation": 2}, {"negotiation": [6] * 5, "investigation": 2}):
        gm.post("loans/", vehicle=machine["id"], lender=name, dice=dice)
    gm.post(url(character, "implants/"), name=name, tp=4, type="4E", effects=name)
    mutated = gm.post(url(character, "mutations/"), name=name, tp=-1, effects=name)
    plan = spend(name=name, price=20_000, category="minor", dice={"wealth": [6, 6, 1]})
    spend(name=name, price=30_000, dice={"wealth": 11})
    return machine["id"], mutated["mutations"][0]["id"], plan["id"]


@pytest.mark.one_database
def test_every_panel_shows_users_text_as_text(gm, owner, fellow, mara, spend):
    machine, mutation, plan = furnish(gm, mara, spend, MARKUP)
    panels = {
        "assets/?_vehicle": "Weight class",
        f"assets/?_vehicle={machine}": "Give it up",
        f"assets/?_replace={machine}": "certified class",
        f"assets/?vehicle={machine}&lender={MARKUP}": "cannot be asked again",
        f"assets/?vehicle={machine}&amount={MARKUP}": "is not a number",
        f"assets/?_effects={mutation}": "Buy off",
        "assets/implants/?_own": "Bionic Eye",
        "assets/?_mutation=vestigial-head": "Perception +1",
        f"assets/?_resume={plan}": "to afford it",
        "assets/?_rolled": "interrupts the payments",
        f"gear/?character={mara['id']}&item=auto-pistol&_shop=q={MARKUP}": "to find it",
        f"gear/?character={mara['id']}&name={MARKUP}&price=60000": "2 months",
        f"gear/?character={mara['id']}&item=%00&quantity=-1&_resume=x": "It must be from 1",
        "sheet/?skill=Piloting/Mech": "At the controls of",
    }
    for path, words in panels.items():
        page = owner.browser.get(f"/{url(mara, path)}").text
        assert (words in page, MARKUP in page, "&lt;i onclick" in page) == (True, False, True), path
    assert MARKUP not in gm.browser.get(f"/{url(mara, 'assets/')}").text
    assert fellow.browser.get(f"/{url(mara, 'assets/')}").status_code == 404
    assert owner.browser.get(f"/{url(mara, 'sheet.pdf')}").status_code == 200


@pytest.mark.one_database
def test_queries_do_not_grow_with_assets(gm, mara, spend):
    reads = {f"/api/v1/{path}": gm.client for path in (url(mara, "sheet/"), "vehicles/", "loans/", "purchases/")}
    reads |= {f"/{url(mara, page)}": gm.browser for page in ("assets/", "gear/", "build/")}
    counts = []
    for name in ("One", "Two"):
        furnish(gm, mara, spend, name)
        counts.append({path: queries(client, path) for path, client in reads.items()})

    assert counts[0] == counts[1]
