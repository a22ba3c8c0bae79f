import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from PIL import Image

from benchmarks.story.everything import one_of_everything
from campaigns.closing import rules
from characters.identity.services import set_portrait
from core.accounts.services import first_account_key
from core.journal.models import Entry
from tests.support import PASSWORD, Person, errors, stored_rows

SENTENCES = (*rules.OF_MEMBERS, *rules.of_battles(["Morale"]))


@pytest.mark.parametrize(
    "sentence",
    [
        "{} joined as a Player",
        "Redid: {} is now a GM",
        "Undid: {} was removed (and 2 later)",
        "{} handed the campaign to a.bc",
        "Undid: Kai handed the campaign to {} (and 1 later)",
        "Lancers: commanded by {}, initiative bonus 1",
        "{}: Morale +2.",
        "{}: changed the BattleCards counters",
    ],
)
def test_a_name_is_replaced_where_it_stands_for_the_user(sentence):
    assert rules.renaming("a.b", "X", SENTENCES)(sentence.format("a.b")) == sentence.format("X")


@pytest.mark.parametrize("sentence", ["Mara buys a Knife", "Mara: Running 5", "Tamara left", "commanded by Marak"])
def test_a_namesake_is_left_alone(sentence):
    assert rules.renaming("Mara", "X", SENTENCES)(sentence) == sentence


def delete(person, status=204, password=PASSWORD):
    return person.post("accounts/delete/", status, password=password)


def paint(person, character):
    Image.new("RGB", (8, 8)).save(picture := io.BytesIO(), "PNG")
    set_portrait(
        actor=person.user, character_id=character["id"], portrait=SimpleUploadedFile("a.png", picture.getvalue())
    )


def test_an_only_gm_is_told_which_campaigns_to_hand_over_first(gm, owner, campaign):
    before = stored_rows()
    assert errors(delete(gm, 400, "a wrong guess")) == {"password": "That is not your password."}
    assert "“Grey Lancers”" in str(delete(gm, 409))
    assert f"/campaigns/{campaign['id']}/people/" in gm.browser.get("/account/delete/").text
    assert stored_rows() == before
    (heir,) = gm.get("memberships/?search=owner")["results"]
    handed = gm.post(f"memberships/{heir['id']}/hand-over/")

    assert gm.submit("/account/delete/", {"password": PASSWORD, "_key": "k"})["HX-Redirect"] == "/sign-in/"

    owner.undo(handed, 409, and_later=True)
    assert "Former member 1 handed the campaign to owner" in str(owner.get("journal/"))


def test_shared_records_stay_under_a_neutral_name_and_undo_brings_nobody_back(gm, campaign):
    leaver = Person("Zoëlla")
    first = leaver.post("memberships/", invite=campaign["invite"])
    gm.delete(f"memberships/{first['id']}/")
    removal = {"entry": gm.get("journal/")["results"][0]["id"]}
    leaver.post("memberships/", invite=campaign["invite"])
    hero = leaver.post("characters/", name="Mara", template="Hot Shot")
    brought = leaver.post(f"characters/{hero['id']}/join/", campaign=campaign["id"])
    leaver.post("notes/", campaign=campaign["id"], name="Plans")
    gm.patch(f"campaigns/{campaign['id']}/card-counters/", player=leaver.user.pk, morale=2)
    sheet, entries = gm.sheet(hero), gm.get("journal/")["count"]
    assert leaver.browser.get("/account/").status_code == 200

    delete(leaver)

    connection.check_constraints()
    leaver.get("campaigns/", 401)
    assert leaver.browser.get("/account/").status_code == 302
    assert (gm.sheet(hero)["skills"], gm.get("journal/")["count"]) == (sheet["skills"], entries + 1)
    assert gm.get("notes/")["results"][0]["author"] == "Former member 1"
    assert "lla" not in str(list(Entry.objects.values("text", "public_text", "search_text", "search_public_text")))
    for entry in (removal, {"entry": gm.get("journal/")["results"][0]["id"]}):
        gm.undo(entry, 409, and_later=True)
    namesake = gm.post("accounts/", username="Zoëlla", password=PASSWORD, invite=campaign["invite"])
    assert namesake["id"] != str(leaver.user.pk)
    gm.undo(brought, and_later=True)
    gm.get(f"journal/follow/?campaign={campaign['id']}")


def test_what_was_theirs_alone_is_erased_and_nothing_else(mara, outsider):
    before, entries = stored_rows(), Entry.objects.count()
    one_of_everything(outsider)
    hero = outsider.post("characters/", name="Kai", template="Hot Shot")
    paint(outsider, hero)
    paint(outsider, hero)

    delete(outsider)

    connection.check_constraints()
    # Stat blocks are never edited, so creatures anywhere may share one.
    after = {key: row for key, row in stored_rows().items() if not key[0].startswith("creatures.Stored")}
    assert (after, Entry.objects.count()) == (before, entries)


@pytest.mark.one_database
def test_once_the_last_account_is_gone_a_new_link_makes_the_first(journalled):
    used = first_account_key()
    delete(Person("hermit"))
    assert first_account_key() not in (None, used)
