import json
from uuid import UUID

import lucide

from campaigns.findable import FINDABLE
from campaigns.links.kinds import Stored
from core.access.check import Viewer
from core.journal.change import changing
from core.records import named
from creatures.animals.rules.dog import DOG
from tests.support import errors

SECRET = "Zanzibar"
NEVER_SECRET = {"card", "firefight", "mission", "stashed", "track", "trinary"}


def found(person, query, campaign=None):
    where = f"&campaign={campaign['id']}" if campaign else ""
    return [(hit["kind"], hit["name"]) for hit in person.get(f"search/?search={query}{where}")["results"]]


def test_every_kind_has_its_own_key_and_an_icon():
    assert len({kind.key for kind in FINDABLE}) == len(FINDABLE)
    assert all(lucide._load_icon(kind.icon) is not None for kind in FINDABLE)


def test_results_are_ranked_and_notes_are_found_by_their_text(gm, campaign, owner, mara):
    for name, text in (("Errands", "First line\n\nBuy a **revolver** today"), ("A revolver duel", ""), ("Rifles", "")):
        gm.post("notes/", campaign=campaign["id"], name=name, text=text)
    gm.post(
        "homebrew/", campaign=campaign["id"], kind="skill", name="Revolver Tricks", cells={"links": "DEX", "tn": "8"}
    )
    owner.post("gear/", character=mara["id"], item="Revolver")

    hits = found(gm, "RÉVOLVER", campaign)

    assert hits[0] == ("item", "Revolver")
    assert {("gear", "Revolver"), ("skill", "Revolver Tricks")} < set(hits)
    notes = gm.get(f"search/?campaign={campaign['id']}&q=revolver&kind=note")["results"]
    assert [(each["name"], each["excerpt"]) for each in notes] == [
        ("A revolver duel", ""),
        ("Errands", "Buy a revolver today"),
    ]
    assert "“note”" in errors(gm.get("search/?kind=notes", 400))["kind"]


def test_outside_a_campaign_it_finds_only_ones_own_characters_and_the_book(gm, owner, outsider, campaign, mara):
    assert [found(person, "okonkwo") for person in (owner, gm)] == [[("character", "Mara Okonkwo")], []]
    assert found(outsider, "perception")[0] == ("skill", "Perception")
    assert "table" in dict(found(outsider, "landhold"))
    outsider.get(f"search/?campaign={campaign['id']}&search=mara", 404)


def test_a_secret_of_any_kind_is_found_and_linked_by_the_gm_and_not_by_a_player(gm, outsider, sample):
    """Renames one of every stored kind that the player may not see, so a new kind is covered as it is listed."""
    outsider.post("memberships/", invite=sample["invite"])
    gm.post("encounters/", campaign=sample["id"], name="Later", hidden=True)
    offer = next(each for each in gm.get("contracts/")["results"] if each["status"] == "offered")
    gm.patch(f"contracts/{offer['id']}/", hidden=True)
    spy = gm.post("characters/", campaign=sample["id"], name="Spy", kind="npc")
    gm.post("animals/", master=spy["id"], species=str(DOG.id))
    gm.patch(f"platoons/{gm.get('platoons/')['results'][0]['id']}/", revealed=False)
    gm.patch(f"pins/{gm.get('pins/')['results'][0]['id']}/", secret=True)
    gm.post("units/", campaign=sample["id"], name="Rivals")
    gm.post("systems/", campaign=sample["id"])
    gm.post("adventures/", campaign=sample["id"], name="Later")
    gm.post("battles/", campaign=sample["id"], name="Later", hidden=True)
    gm.patch(f"designs/{gm.get('designs/')['results'][0]['id']}/", secret=True)
    gm.patch(f"halls/{gm.get('halls/')['results'][0]['id']}/", hidden=True)
    gm.post("battlelords/fighters/", campaign=sample["id"], name="Sniper", body_points=10, hidden=True)
    stored = [kind for kind in FINDABLE if isinstance(kind, Stored) and kind.key not in NEVER_SECRET]
    with changing(gm.user, UUID(sample["id"])) as change:
        player = Viewer(outsider.user)
        for kind in stored:
            row = next((row for row in kind.visible(change.viewer) if not player.right(row)), None)
            assert row, f"Plant a secret {kind.key} above."
            change.update(row, **named(f"{SECRET} {kind.key}"))
        change.describe("Renamed")

    hits = gm.get(f"search/?campaign={sample['id']}&search={SECRET}&page_size=100")["results"]
    assert {hit["kind"] for hit in hits} == {kind.key for kind in stored}
    assert [hit["url"] for hit in hits if gm.browser.head(hit["url"]).status_code >= 400] == []
    text = " ".join(hit["link"] for hit in hits)
    note = gm.post("notes/", campaign=sample["id"], name="Everything", text=text, secret=False)
    assert len(note["links"]) == len(hits)

    assert found(outsider, SECRET, sample) == found(outsider, SECRET) == []
    pages = [f"/campaigns/{sample['id']}/search/{page}?q=everything" for page in ("", "suggestions/")]
    seen = json.dumps(outsider.get(f"notes/{note['id']}/")) + "".join(outsider.browser.get(p).text for p in pages)
    assert (seen.count("Everything") >= 3, SECRET in seen) == (True, False)
    assert outsider.post("notes/", campaign=sample["id"], text=text)["links"] == []
