import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.stats.rules import refs
from tests.characters.support import buy, url


def queries(client, path):
    with CaptureQueriesContext(connection) as made:
        assert client.get(path).status_code == 200
    return len(made)


@pytest.mark.one_database
def test_queries_do_not_grow_with_skills_gear_or_characters(gm, owner, campaign, mara, make):
    api = [url(mara, "sheet/"), url(mara, "build/"), "characters/", "skills/", "traits/", "gear/"]
    pages = [*(url(mara, page) for page in ("sheet/", "build/", "gear/")), f"campaigns/{campaign['id']}/characters/"]
    reads = {f"/api/v1/{path}": gm.client for path in api} | {f"/{path}": gm.browser for path in pages}
    buy(owner, mara, "Knife")
    before = {path: queries(client, path) for path, client in reads.items()}

    owner.patch(url(mara), skills=dict.fromkeys(refs.skill_names()[:40], 1), traits={"Fit": 2}, affiliation="Terran")
    for name in ("Auto-Pistol", "Flak Jacket", "Medical Kit"):
        buy(owner, mara, name, equipped=True)
        buy(owner, make(template="Sniper"), name)
    gm.post("characters/", name="Pirate", campaign=campaign["id"], kind="npc")
    assert {path: queries(client, path) for path, client in reads.items()} == before
