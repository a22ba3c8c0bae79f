import io
import json
import re
import zipfile
from uuid import UUID, uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from PIL import Image

from campaigns.archives import staging
from campaigns.archives.contents import LEFT_OUT, holders, links, rows_in
from campaigns.archives.ids import IN_TEXT, FreshIds
from config.api_urls import ROUTES
from core.backups import schema
from core.errors import Conflict
from core.journal.change import changing
from core.journal.models import Entry
from core.membership.models import Invite
from core.users.models import Token, User
from tests.support import errors, named, rules_named, stored_rows

NOT_A_CAMPAIGNS = ("book/", "catalogue", "comparison", "tokens")
MADE_ANEW = ("campaigns", "memberships", "invites", "journal")
LISTS = [
    prefix
    for prefix, api in ROUTES.items()
    if hasattr(api, "list") and not prefix.startswith(NOT_A_CAMPAIGNS) and prefix not in MADE_ANEW
]


def exported(person, campaign):
    reply = person.call("GET", f"campaigns/{campaign['id']}/export/")
    assert reply.status_code == 200
    return reply.getvalue()


def imported(person, content, status=201):
    reply = person.client.post("/api/v1/campaigns/import/", {"file": SimpleUploadedFile("campaign.zip", content)})
    assert reply.status_code == status, reply.content[:600]
    return reply.json()


def parts(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def packed(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in files.items():
            archive.writestr(name, part)
    return content.getvalue()


def edited(content, label, **values):
    """The same file, with these values in every row of one table."""
    files, name = parts(content), f"rows/{label}.jsonl"
    columns = json.loads(files["manifest.json"])["tables"][label]["columns"]
    rows = [dict(zip(columns, json.loads(line), strict=True)) | values for line in files[name].splitlines()]
    assert rows
    return packed(files | {name: "".join(json.dumps(list(row.values())) + "\n" for row in rows)})


def listed(person, prefix, campaign):
    return person.get(f"{prefix}/?campaign={campaign['id']}&page_size=500")["results"]


def but_for_ids(value):
    """Each id gives way to its place in the order of first appearance, so what points at what still shows."""
    seen = {}
    text = IN_TEXT.sub(lambda found: f"id{seen.setdefault(found[0], len(seen))}", json.dumps(value))
    marks_and_undo = r'#[0-9a-f]{4}(?=\]\])|"can_(un|re)do": \w+, |, "can_redo": \w+'
    return json.loads(re.sub(marks_and_undo, "", text))


def words_of(journal):
    return [[entry[name] for name in ("kind", "at", "text", "lines", "rolls", "undone")] for entry in journal]


def test_every_model_is_exported_or_left_out_for_a_reason():
    assert {model._meta.label_lower for model in set(schema.models()) - holders().keys()} == LEFT_OUT.keys()
    assert {link.related_model for model in holders() for link in links(model)} - holders().keys() == {User}


def test_fresh_ids_keep_their_order_and_differ_from_import_to_import():
    old = sorted(uuid4() for _ in range(200))
    first, second = ([ids.of_row(each) for each in old] for ids in (FreshIds(own=(), book=()) for _ in "12"))

    assert first == sorted(first)
    assert len({*old, *first, *second}) == 600


def test_text_keeps_foreign_ids_and_json_keeps_only_the_books():
    own, book, foreign = uuid4(), uuid4(), uuid4()
    ids = FreshIds(own={own}, book={book})

    assert ids.in_text(f"[[note:{own}]] x.example/{foreign}") == f"[[note:{ids.of_row(own)}]] x.example/{foreign}"
    assert ids.in_json({f"location {own}": [foreign.hex.upper(), str(book), 7]}) == {
        f"location {ids.of_row(own)}": [str(ids.of_row(foreign)), str(book), 7]
    }


def test_the_whole_sample_reads_the_same_after_export_and_import(gm, sample):
    gm.undo(gm.patch(f"campaigns/{sample['id']}/", name="A slip"))
    content = exported(gm, sample)
    before = stored_rows()

    copy = imported(gm, content)

    def reading(campaign):
        lists = {prefix: listed(gm, prefix, campaign) for prefix in LISTS}
        planet = next(each for each in lists["planets"] if each["place"])
        return lists | {"sheet": gm.sheet(lists["characters"][0]), "map": gm.get(f"maps/{planet['id']}/")}

    was, now = but_for_ids(reading(sample)), but_for_ids(reading(copy))
    assert [name for name in was if now[name] != was[name]] == []
    assert words_of(listed(gm, "journal", copy)[1:]) == words_of(listed(gm, "journal", sample))
    original = gm.get(f"campaigns/{sample['id']}/")
    assert all(copy[name] == original[name] for name in ("name", "date", "role", "house_rules"))
    assert before.items() <= stored_rows().items()
    old_ids = {str(UUID(str(pk))) for _, pk in before}
    assert not old_ids & set(IN_TEXT.findall(b"".join(parts(exported(gm, copy)).values()).decode()))
    for model in holders():
        assert sum(rows_in(each["id"], model).count() for each in (sample, copy)) == model.objects.count(), model


def test_the_file_holds_no_credential_and_nothing_of_another_campaign(gm, owner, outsider, campaign, mara):
    other = gm.post("campaigns/", name="Elsewhere")
    stranger = gm.post("characters/", name="Zanzibar", campaign=other["id"], template="Hot Shot")
    private = owner.post("characters/", name="Quetzal", template="Hot Shot")
    code = owner.post(f"characters/{mara['id']}/share/")["code"]
    session = gm.browser.session.session_key

    text = b"".join(parts(exported(gm, campaign)).values()).decode()

    secrets = [code, session, gm.token, *User.objects.values_list("password", flat=True)]
    secrets += [*Invite.objects.values_list("code", flat=True), *Token.objects.values_list("digest", flat=True)]
    foreign = ["Elsewhere", "Zanzibar", "Quetzal", str(outsider.user.pk), other["id"], stranger["id"], private["id"]]
    assert "Mara Okonkwo" in text
    assert [each for each in secrets + foreign if each in text] == []
    owner.get(f"campaigns/{campaign['id']}/export/", 403)
    outsider.get(f"campaigns/{campaign['id']}/export/", 404)


def test_importing_twice_warns_and_gives_independent_campaigns(gm, outsider, campaign, mara):
    Image.new("RGB", (8, 8), "red").save(picture := io.BytesIO(), "PNG")
    gm.submit(f"/characters/{mara['id']}/portrait/", {"portrait": SimpleUploadedFile("a.png", picture.getvalue())})
    content = exported(gm, campaign)

    first, second = imported(outsider, content), imported(outsider, content)

    assert (rules_named(first), rules_named(second)) == ([], ["Import"])
    (one,), (two,) = (listed(outsider, "characters", each) for each in (first, second))
    outsider.delete(f"characters/{one['id']}/portrait/")
    portrait = gm.call("GET", f"characters/{mara['id']}/portrait/").content
    assert portrait.startswith(b"RIFF")
    assert outsider.call("GET", f"characters/{two['id']}/portrait/").content == portrait


def test_players_get_their_things_back_only_by_joining_and_the_gms_word(gm, owner, fellow, campaign, mara):
    owner.post("notes/", campaign=campaign["id"], name="Diary", text="About [[Mara Okonkwo]]")
    copy = imported(gm, exported(gm, campaign))
    path = f"campaigns/{copy['id']}"

    owner.get(f"{path}/", 404)
    (former,) = gm.get(f"{path}/former-players/")["results"]
    assert (former["username"], former["holdings"]) == ("owner (imported)", ["Mara Okonkwo", "Diary"])
    giving = {"player": former["id"], "user": owner.user.pk}
    assert "joined" in errors(gm.post(f"{path}/reassign/", 400, **giving))["user"]
    for person in (owner, fellow):
        person.post("memberships/", invite=copy["invite"])
    assert listed(owner, "notes", copy) == []
    owner.post(f"{path}/reassign/", 403, **giving)
    owner.get(f"{path}/former-players/", 403)

    gm.post(f"{path}/reassign/", **giving)

    character = named(listed(owner, "characters", copy), "Mara Okonkwo")
    assert owner.sheet(character)["name"] == "Mara Okonkwo"
    assert character["id"] in json.dumps(owner.get(f"notes/{listed(owner, 'notes', copy)[0]['id']}/"))
    (wrote,) = (entry for entry in listed(owner, "journal", copy) if "Diary" in entry["text"])
    assert wrote["actor"] == "owner (imported)"
    assert "Diary" not in json.dumps([listed(fellow, prefix, copy) for prefix in ("notes", "journal")])
    assert gm.get(f"{path}/former-players/")["count"] == 0
    stand_in = User.objects.get(username="owner (imported)")
    assert (stand_in.is_active, stand_in.has_usable_password()) == (False, False)


def test_imported_entries_are_history_and_later_ones_can_be_undone(gm, campaign, mara):
    gm.post(f"campaigns/{campaign['id']}/screen/", table="cover", pinned=False)
    aimed = {"steps": [{"model": "characters.character", "rows": [{"id": mara["id"], "before": None, "after": {}}]}]}
    copy = imported(gm, edited(exported(gm, campaign), "core.entry", snapshot=aimed, snapshot_format=1))
    journal, before = listed(gm, "journal", copy), stored_rows()

    assert not any(entry["can_undo"] for entry in journal)
    assert "only history" in errors(gm.undo({"entry": journal[1]["id"]}, 409))[None]
    with pytest.raises(Conflict, match="only history"), changing(gm.user, UUID(copy["id"])) as change:
        change.take_back(Entry.objects.get(id=journal[1]["id"]), 0, 1)  # as an Edge save would
    gm.undo(gm.patch(f"characters/{listed(gm, 'characters', copy)[0]['id']}/", concept="Scout"))
    gm.undo(gm.post(f"campaigns/{copy['id']}/screen/", table="cover"))
    assert stored_rows() == before
    assert gm.get(f"journal/follow/?campaign={copy['id']}")["results"]


def test_a_bad_file_is_refused_with_its_cause_and_nothing_is_stored(gm, outsider, campaign, mara):
    good = exported(gm, campaign)
    files = parts(good)
    manifest = json.loads(files["manifest.json"])
    theirs = outsider.post("campaigns/", name="Theirs")
    person = "characters.character"
    cases = [
        ("not a campaign exported", b"name,role\n"),
        ("cut short", good[: len(good) // 2]),
        ("newer Musterbook", packed(files | {"manifest.json": json.dumps(manifest | {"version": 2})})),
        ("should have", packed(files | {f"rows/{person}.jsonl": b""})),
        ("outside the campaign", edited(good, person, campaign_id=None)),
        ("does not hold", edited(good, person, campaign_id=theirs["id"])),
        ("not in the file", edited(good, person, owner_id=str(outsider.user.pk))),
        ("doubled", edited(good, "characters.stat", id=mara["id"])),
        ("name in row 1", edited(good, person, name="x" * 101)),
        ("notes in row 1", edited(good, person, notes="\0")),
        ("kind in row 1", edited(good, person, kind="god")),
        ("starting_age in row 1", edited(good, person, starting_age=40_000)),
        ("house_values in row 1", edited(good, "core.campaign", house_values=[])),
        ("house rules", edited(good, "core.campaign", house_values={"edge_xp": -(10**9)})),
        ("cannot be read", edited(good, person, born="soon")),
        ("out of order", edited(good, "core.mention", follows=2**40)),
        ("does not hold", edited(good, "core.mention", entry_id=Entry.objects.latest("number").number, follows=None)),
    ]
    before = stored_rows(), User.objects.count(), Entry.objects.count()

    for cause, content in cases:
        assert cause in errors(imported(gm, content, 400))["file"]

    assert (stored_rows(), User.objects.count(), Entry.objects.count()) == before


@pytest.mark.one_database
def test_the_limit_is_a_setting_and_holds_for_the_unpacked_size_too(gm, campaign, client, settings):
    def status(sender, megabytes):
        size = {"CONTENT_TYPE": "multipart/form-data", "CONTENT_LENGTH": str(megabytes * 2**20)}
        return sender.generic("POST", "/api/v1/campaigns/import/", **size).status_code

    assert [status(gm.client, 1024), status(gm.client, 1025), status(client, 51)] == [400, 413, 413]
    settings.ARCHIVE_BYTES = 2**20
    swollen = packed(parts(exported(gm, campaign)) | {"rows/core.entry.jsonl": b" " * 2**21})
    assert "at most 1 MB" in errors(imported(gm, swollen, 413))[None]


@pytest.mark.one_database
def test_the_page_reads_the_file_before_any_lock_and_imports_it_once(gm, campaign, mara, monkeypatch):
    content, depths, stage = gm.browser.get(f"/campaigns/{campaign['id']}/export/").getvalue(), [], staging._stage
    monkeypatch.setattr(staging, "_stage", lambda *args: depths.append(len(connection.atomic_blocks)) or stage(*args))

    first, again = (
        gm.submit("/campaigns/import/", {"file": SimpleUploadedFile("a.zip", content), "_key": "one"}) for _ in "12"
    )

    assert depths == [len(connection.atomic_blocks)] * 2
    assert (gm.get("campaigns/")["count"], again["HX-Redirect"]) == (2, first["HX-Redirect"])
    assert "owner (imported)" in gm.browser.get(first["HX-Redirect"]).text
